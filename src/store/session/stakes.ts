/** The one rule for whether a game is worth a question before it is lost. */
import { seconds } from '../../game/core/rules.js';
import type { SavedGame } from '../profile/format.js';
import type { GameModel } from './model.js';

/** Less play than this is quicker to repeat than to be asked about. */
export const EFFORT_TICKS = seconds(10);

/**
 * A game is at stake once the player has steered it, and has either left it saved or played it for
 * a while. A race is meant to be retried, so only the first counts there.
 */
export const isAtStake = (
  { scoring }: GameModel,
  { hasInput, ticks }: Pick<SavedGame, 'hasInput' | 'ticks'>,
  wasLeftSaved: boolean,
): boolean => hasInput && (wasLeftSaved || (ticks >= EFFORT_TICKS && scoring.board !== 'race'));
