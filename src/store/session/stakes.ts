/** The one rule for whether a game is worth a question before it is lost. */
import { seconds } from '../../game/core/rules.js';
import type { SavedGame } from '../profile/format.js';
import type { GameModel } from './model.js';

/** Less play than this is quicker to repeat than to be asked about. */
export const EFFORT_TICKS = seconds(10);

/**
 * A game that the player has steered is at stake after ten seconds, unless it is a race, which is
 * meant to be retried. One that they chose to keep, by saving or continuing it, is at stake at once.
 */
export const isAtStake = (
  { scoring }: GameModel,
  { hasInput, ticks }: Pick<SavedGame, 'hasInput' | 'ticks'>,
  isKept: boolean,
): boolean => hasInput && (isKept || (ticks >= EFFORT_TICKS && scoring.board !== 'race'));
