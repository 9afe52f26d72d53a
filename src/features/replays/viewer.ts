import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { memoizeWeakly } from '../../store/memoize.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { isWatching } from '../../store/session/state.js';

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

/** The replay that a shell shows, if any. */
export const viewerStoreOf = /* @__PURE__ */ memoizeWeakly((shell: GameShell) => {
  const store = createStore<{ viewer: Viewer | null }>(() => ({ viewer: null }));
  shell.store.subscribe((state) => {
    if (store.getState().viewer && !isWatching(state)) store.setState({ viewer: null });
  });
  return store;
});

export const useViewer = (): Viewer | null =>
  useStore(viewerStoreOf(useGameShell()), (state) => state.viewer);
