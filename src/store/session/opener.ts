/** Runs the work that a player must wait for, one piece at a time, and shows how far it has got. */
import type { StoreApi } from 'zustand/vanilla';
import { asError } from '../errors.js';
import type { Opening, SessionState } from './state.js';

export interface Job {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  report(progress: number): void;
}

/** Gives what to do once the work is done, unless it has been called off by then. */
type Task = (job: Job) => Promise<() => void>;

export interface Opener {
  /** Calls off any work before it. A failure is shown, and reported through `onError`. */
  open(subject: Opening['subject'], task: Task): void;
  cancel(): void;
  /** The same, for a caller that clears `opening` in an update of its own. */
  abort(): void;
}

export function createOpener(
  { getState: get, setState: set }: StoreApi<SessionState>,
  onStart: () => void,
): Opener {
  let controller: AbortController | undefined;

  function cancel(): void {
    controller?.abort();
    if (get().opening) set({ opening: null });
  }

  function open(subject: Opening['subject'], task: Task): void {
    controller?.abort();
    const { signal } = (controller = new AbortController());
    const report = (progress: number): void => {
      if (!signal.aborted) set({ opening: { subject, progress } });
    };
    onStart();
    set({ opening: { subject, progress: 0 }, sheet: null });
    task({ signal, report })
      .then((finish) => {
        if (signal.aborted) return;
        const done = get().opening;
        // First, so that the game underneath never gets a moment in which to start.
        finish();
        if (get().opening === done) cancel();
      })
      .catch((cause: unknown) => {
        if (signal.aborted) return;
        const error = asError(cause);
        const failure = { error, retry: () => open(subject, task) };
        set({ opening: { subject, progress: 0, failure }, warning: error });
      });
  }

  return { open, cancel, abort: () => controller?.abort() };
}
