/** Runs the work that a player must wait for, one piece at a time, and shows how far it has got. */
import type { StoreApi } from 'zustand/vanilla';
import { asError, ExplainedError } from '../errors.js';
import type { GameShellState, Loading } from './state.js';

export interface Job {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  report(progress: number): void;
}

export interface Task extends Pick<Loading, 'subject' | 'onCancel'> {
  /** Gives what to do once the work is done. That is not called if it has been cancelled by then. */
  run(job: Job): Promise<() => void>;
  /** The message for an error that trying again cannot mend. */
  explain?(error: Error): string | undefined;
}

export interface Loader {
  /** Cancels any earlier task. A failure is shown, and reported through `onError`. */
  load(task: Task): void;
  cancel(): void;
  /** The same, for a caller that clears `loading` in an update of its own. */
  abort(): void;
}

export function createLoader(
  { getState: get, setState: set }: StoreApi<GameShellState>,
  onStart: () => void,
): Loader {
  let controller: AbortController | undefined;

  function cancel(): void {
    controller?.abort();
    if (get().loading) set({ loading: null });
  }

  function load(task: Task): void {
    controller?.abort();
    const { signal } = (controller = new AbortController());
    const loading = { subject: task.subject, onCancel: task.onCancel, progress: 0 };
    const report = (progress: number): void => {
      if (!signal.aborted) set({ loading: { ...loading, progress } });
    };
    onStart();
    set({ loading, sheet: null });
    task
      .run({ signal, report })
      .then((finish) => {
        if (signal.aborted) return;
        const done = get().loading;
        // Before `loading` is cleared, or the game underneath could start.
        finish();
        if (get().loading === done) cancel();
      })
      .catch((cause: unknown) => {
        if (signal.aborted) return;
        const error = asError(cause);
        const reason = error instanceof ExplainedError ? error.advice : task.explain?.(error);
        const failure = { error, reason, retry: () => load(task) };
        set({ loading: { ...loading, failure }, warning: error });
      });
  }

  return { load, cancel, abort: () => controller?.abort() };
}
