import type { MazeChaseState } from '../../../game/maze-chase/types.js';
import type { ModeOf } from '../../../games.js';
import { useAnyGame, useAnyGameState } from '../../root/gameHandle.js';
import type { PresetSnapshot } from '../preset.js';

/** What `useGame` selects from. */
export interface MazeChaseSnapshot extends PresetSnapshot<MazeChaseState, ModeOf<'maze-chase'>> {
  readonly level: number;
}

/**
 * Reads the game around a part of your own, which renders again only when its selection changes.
 *
 * @example
 * const Level = () => <b>{useGame((game) => game.level)}</b>;
 */
export function useGame<T>(selector: (game: MazeChaseSnapshot) => T): T {
  return useAnyGame(selector);
}

/**
 * The same for the engine's state. The selector runs at every tick.
 *
 * @example
 * const Dots = () => <b>{useGameState((state) => state.dotsLeft)}</b>;
 */
export function useGameState<T>(selector: (state: MazeChaseState) => T): T {
  return useAnyGameState(selector);
}
