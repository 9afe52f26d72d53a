/** Runs long work on the main thread a few milliseconds at a time, so that rooms keep ticking. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';

/** About a quarter of a game's tick, so that a room is never noticeably late. */
const SLICE_MS = 4;
/** A slice that lasts this long is interrupted. A room's ticker can still catch up after it. */
const INTERRUPT_MS = 250;

export type RunInSlices = <T>(work: Iterator<unknown, T>, signal: AbortSignal) => Promise<T>;

function advance<T>(work: Iterator<unknown, T>): IteratorResult<unknown, T> {
  const deadline = performance.now() + SLICE_MS;
  let result = work.next();
  while (!result.done && performance.now() < deadline) result = work.next();
  return result;
}

export function createSlicer(): RunInSlices {
  // The context is no sandbox. It is used for its timeout, which can interrupt an endless loop.
  const context = createContext({ slice: undefined });
  const script = new Script('slice()');
  let lastTurn: Promise<void> = Promise.resolve();

  function runSlice<T>(work: Iterator<unknown, T>): IteratorResult<unknown, T> {
    context.slice = () => advance(work);
    try {
      return script.runInContext(context, { timeout: INTERRUPT_MS, displayErrors: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
        throw error;
      throw new Error(`A call did not return within ${INTERRUPT_MS} ms.`, { cause: error });
    } finally {
      context.slice = undefined;
    }
  }

  return async (work, signal) => {
    for (;;) {
      // All work shares one queue, so each turn of the event loop runs one slice at most.
      await (lastTurn = lastTurn.then(() => nextTurn()));
      signal.throwIfAborted();
      const result = runSlice(work);
      if (result.done) return result.value;
    }
  };
}
