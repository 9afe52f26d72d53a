import { messagesOf, withRequired, type Feature } from '../../store/features/feature.js';
import type { GameTypes } from '../../store/session/model.js';
import type { GameDefinition } from '../definition.js';

/** A game with features added to any that it has. */
export function withFeatures<T extends GameTypes>(
  game: GameDefinition<T>,
  added: readonly Feature[],
): GameDefinition<T> {
  const features = withRequired([...(game.features ?? []), ...added]);
  const extended = features.reduce((each, feature) => feature.extendGame?.(each) ?? each, game);
  const messages = { ...messagesOf(features), ...extended.text.messages };
  return { ...extended, features, text: { ...extended.text, messages } };
}
