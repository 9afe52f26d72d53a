import type { Cleanup } from '../../devices/listen.js';

type Effect = (() => Cleanup | undefined) | (() => void);

/** Holds back a shell's effects until its box is near the screen or is used. It never sleeps again. */
export class Sleep {
  /** Undefined once awake. */
  #waiting: Map<unknown, (() => void) | undefined> | undefined = new Map();

  get isAwake(): boolean {
    return !this.#waiting;
  }

  /** Runs the effects before it returns, so that the caller's next action finds a mounted game. */
  readonly wake = (): void => {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    waiting?.forEach((start) => start?.());
  };

  /** Runs `effect` now or on waking. An effect that replaces one of the same `name` keeps its place in line. */
  whenAwake(effect: Effect, name: unknown = effect): Cleanup {
    let cleanup: ReturnType<Effect>;
    const start = (): void => void (cleanup = effect());
    if (this.#waiting) this.#waiting.set(name, start);
    else start();
    return () => {
      this.#waiting?.set(name, undefined);
      cleanup?.();
    };
  }
}
