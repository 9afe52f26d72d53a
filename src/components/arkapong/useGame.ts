import { useMemo } from 'react';
import type { ArkapongState } from '../../game/arkapong/types.js';
import { useSnapshot, type GameSnapshot } from '../../store/useSnapshot.js';
import { useGameSession } from '../definition.js';
import { fullHandleOf } from '../GameRoot.js';
import type { ArkapongHandle } from './Arkapong.js';

/** What `useGame` selects from. `options` and `setOptions` are there in Arkapong only. */
export interface ArkapongSnapshot extends GameSnapshot<ArkapongState>, ArkapongHandle {}

/**
 * Reads the game around a part of your own, which renders again only when its selection changes.
 *
 * @example
 * const MyScore = () => <b>{useGame((game) => game.score)}</b>;
 */
export function useGame<T>(selector: (game: ArkapongSnapshot) => T): T {
  const session = useGameSession();
  return useSnapshot(
    useMemo(() => fullHandleOf(session), [session]),
    selector,
  );
}
