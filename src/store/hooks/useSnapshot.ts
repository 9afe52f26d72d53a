import { useMemo } from 'react';
import type { GameState } from '../../game/core/rules.js';
import { isShallowEqual } from '../isShallowEqual.js';
import type { GameHandle } from '../session/handle.js';
import type { Summary } from '../session/model.js';
import type { SessionState } from '../session/state.js';
import type { Status } from '../types.js';
import { useSessionState } from './context.js';

/** What `useGame` selects from. */
export interface GameSnapshot<State extends GameState = GameState>
  extends Pick<Summary, 'score' | 'lives' | 'scores'>, GameHandle<State> {
  readonly status: Status;
}

/** Runs `select` only when a shown value has changed, and keeps a result that is shallowly equal. */
function memoizeSelector<T>(select: (state: SessionState) => T): (state: SessionState) => T {
  let last: { state: SessionState; value: T } | undefined;
  return (state) => {
    if (!last || last.state.summary !== state.summary || last.state.status !== state.status) {
      const value = select(state);
      last = { state, value: last && isShallowEqual(last.value, value) ? last.value : value };
    }
    return last.value;
  };
}

/** Selects from the status, the scores, the lives and `actions`. The selector may build a new object. */
export function useSnapshot<Snapshot, T>(actions: object, selector: (snapshot: Snapshot) => T): T {
  return useSessionState(
    useMemo(
      () =>
        memoizeSelector(({ status, summary: { score, lives, scores } }) =>
          selector({ ...actions, score, lives, scores, status } as Snapshot),
        ),
      [actions, selector],
    ),
  );
}
