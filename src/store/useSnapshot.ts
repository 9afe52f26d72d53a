import { useMemo } from 'react';
import type { GameState } from '../game/core/rules.js';
import type { GameHandle } from './handle.js';
import { isSame } from './isSame.js';
import type { Play } from './play.js';
import type { Summary } from './playable.js';
import type { Status } from './terms.js';
import { usePlay } from './usePlay.js';

/** What `useGame` selects from. */
export interface GameSnapshot<State extends GameState = GameState>
  extends Summary, GameHandle<State> {
  readonly status: Status;
}

/** Runs `select` only when a shown value has changed, and keeps a result that is much the same. */
function cached<T>(select: (play: Play) => T): (play: Play) => T {
  let last: { play: Play; value: T } | undefined;
  return (play) => {
    if (!last || last.play.summary !== play.summary || last.play.status !== play.status) {
      const value = select(play);
      last = { play, value: last && isSame(last.value, value) ? last.value : value };
    }
    return last.value;
  };
}

/** Selects from the status, the scores, the lives and `actions`. The selector may build a new object. */
export function useSnapshot<Snapshot, T>(actions: object, selector: (snapshot: Snapshot) => T): T {
  return usePlay(
    useMemo(
      () =>
        cached(({ status, summary: { score, lives, scores } }) =>
          selector({ ...actions, score, lives, scores, status } as Snapshot),
        ),
      [actions, selector],
    ),
  );
}
