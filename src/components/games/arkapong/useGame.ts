import type { ArkapongState } from '../../../game/arkapong/types.js';
import type { ModeOf } from '../../../games.js';
import { useAnyGame, useAnyGameState } from '../../root/gameHandle.js';
import type { PresetSnapshot } from '../preset.js';
import type { ArkapongHandle } from './api.js';

/** What `useGame` selects from. `options` and `setOptions` are there in Arkapong only. */
export interface ArkapongSnapshot
  extends PresetSnapshot<ArkapongState, ModeOf<'arkapong'>>, ArkapongHandle {
  /** In the campaign. */
  readonly level?: number;
}

/**
 * Reads the game around a part of your own, which renders again only when its selection changes.
 *
 * @example
 * const MyScore = () => <b>{useGame((game) => game.score)}</b>;
 */
export function useGame<T>(selector: (game: ArkapongSnapshot) => T): T {
  return useAnyGame(selector);
}

/**
 * The same for the engine's state. The selector runs at every tick.
 *
 * @example
 * const Balls = () => <b>{useGameState((state) => state.balls.length)}</b>;
 */
export function useGameState<T>(selector: (state: ArkapongState) => T): T {
  return useAnyGameState(selector);
}
