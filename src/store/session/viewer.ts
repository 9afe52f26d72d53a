import type { StoreApi } from 'zustand/vanilla';

/** A moment of a replay that is marked on its bar. */
export interface Mark {
  readonly tick: number;
  readonly kind: 'life' | 'level';
}

/** A replay on show. It is paused and resumed as any game is. */
export interface Viewer {
  readonly text: string;
  /** At its end. */
  readonly score: number;
  readonly ticks: number;
  readonly marks: readonly Mark[];
  readonly store: Pick<StoreApi<{ speed: number }>, 'getState' | 'getInitialState' | 'subscribe'>;
  setSpeed(speed: number): void;
  seek(tick: number): void;
  /** Pauses, or plays: from the start, if it is at its end. */
  toggle(): void;
}
