import type { RollABallState } from '../../../game/roll-a-ball/types.js';
import type { ModeOf } from '../../../games.js';
import { useAnyGame, useAnyGameState } from '../../root/gameHandle.js';
import type { PresetSnapshot } from '../preset.js';

/** What `useGame` selects from. */
export interface RollABallSnapshot extends PresetSnapshot<RollABallState, ModeOf<'roll-a-ball'>> {
  readonly scores: readonly number[];
  /** Sixty to the second. In a party, of the round. */
  readonly ticksLeft: number;
  /** In the tour and the party. */
  readonly level?: number;
}

/**
 * Reads the game around a part of your own, which renders again only when its selection changes.
 *
 * @example
 * const Clock = () => <b>{useGame((game) => Math.ceil(game.ticksLeft / 60))}</b>;
 */
export function useGame<T>(selector: (game: RollABallSnapshot) => T): T {
  return useAnyGame(selector);
}

/**
 * The same for the engine's state. The selector runs at every tick.
 *
 * @example
 * const Cubes = () => <b>{useGameState((state) => state.cubes.length)}</b>;
 */
export function useGameState<T>(selector: (state: RollABallState) => T): T {
  return useAnyGameState(selector);
}
