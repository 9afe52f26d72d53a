/** How a site's own parts read the game. */
import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { combineCleanups } from '../../devices/listen.js';
import type { GameState } from '../../game/core/rules.js';
import { isShallowEqual } from '../isShallowEqual.js';
import type { GameHandle } from '../session/handle.js';
import type { Summary } from '../session/model.js';
import type { GameShell } from '../session/gameShell.js';
import type { GameShellState } from '../session/state.js';
import type { Status } from '../types.js';

/** What `useGame` selects from. */
export interface GameSnapshot<State extends GameState = GameState, Mode extends string = string>
  extends Pick<Summary, 'score' | 'lives' | 'scores'>, GameHandle<State> {
  readonly status: Status;
  readonly mode: Mode;
}

/** With the games' own figures. Each game's snapshot says which of them it has. */
type AnyState = GameState & { readonly level?: number; readonly ticksLeft?: number };

/** Builds snapshots, and counts the calls of their `getState`. */
class SnapshotSource {
  reads = 0;

  constructor(readonly actions: GameHandle) {}

  readonly getState = (): GameState => {
    this.reads++;
    return this.actions.getState();
  };

  /** Runs `selector` only when what it can see has changed, and keeps a result that is shallowly equal. */
  memoize<Snapshot, T>(
    selector: (snapshot: Snapshot) => T,
  ): (shown: GameShellState, state: AnyState) => T {
    let last: { key: unknown[]; state: AnyState; hasReadState: boolean; value: T } | undefined;
    return ({ status, run: { mode }, summary }, state) => {
      const { level, ticksLeft } = state;
      const key = [status, mode, summary, level, ticksLeft];
      if (last && isShallowEqual(last.key, key) && (!last.hasReadState || last.state === state))
        return last.value;

      const { actions, getState, reads } = this;
      const { score, lives, scores } = summary;
      const figures = { status, mode, score, lives, scores, level, ticksLeft };
      const fresh = selector({ ...actions, ...figures, getState } as Snapshot);
      const value = last && isShallowEqual(last.value, fresh) ? last.value : fresh;
      last = { key, state, hasReadState: this.reads > reads, value };
      return value;
    };
  }
}

/** Selects from what is shown and from `actions`. A selector that calls `getState` runs at every tick. */
export function useSnapshot<Snapshot, T>(
  { store, frames }: Pick<GameShell, 'store' | 'frames'>,
  actions: GameHandle,
  selector: (snapshot: Snapshot) => T,
): T {
  const source = useMemo(() => new SnapshotSource(actions), [actions]);
  const select = useMemo(() => source.memoize(selector), [source, selector]);
  return useSyncExternalStore(
    useCallback(
      (onChange) => combineCleanups(store.subscribe(onChange), frames.subscribe(onChange)),
      [store, frames],
    ),
    () => select(store.getState(), frames.getState().state),
    () => select(store.getInitialState(), frames.getInitialState().state),
  );
}
