import { useMemo } from 'react';
import type { ArkapongState } from '../../../game/arkapong/types.js';
import { useSnapshot, type GameSnapshot } from '../../../store/hooks/useSnapshot.js';
import { createGameHandle } from '../../root/gameHandle.js';
import { useSession } from '../../root/useSession.js';
import type { ArkapongHandle } from './api.js';

/** What `useGame` selects from. `options` and `setOptions` are there in Arkapong only. */
export interface ArkapongSnapshot extends GameSnapshot<ArkapongState>, ArkapongHandle {}

/**
 * Reads the game around a part of your own, which renders again only when its selection changes.
 *
 * @example
 * const MyScore = () => <b>{useGame((game) => game.score)}</b>;
 */
export function useGame<T>(selector: (game: ArkapongSnapshot) => T): T {
  const session = useSession();
  return useSnapshot(
    useMemo(() => createGameHandle(session), [session]),
    selector,
  );
}
