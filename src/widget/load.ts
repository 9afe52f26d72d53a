import { loadGame } from '../components/games/load.js';
import type { GameId } from '../games.js';
import { importLanguage, tagOf } from '../locales/load.js';
import type { ElementSettings } from './attributes.js';
import { gameOf } from './state.js';
import { teaserOf } from './teasers.js';

/**
 * Asks in one round for all that a game's first frame needs. Only the `Embed` is waited for: it
 * asks for the rest again, and reports what fails.
 */
export function fetchEmbed(settings: ElementSettings): Promise<typeof import('./embed.js')> {
  const game = gameOf(settings);
  const embed = import('./embed.js');
  void Promise.allSettled([
    embed,
    loadGame(game as GameId),
    game === 'arcade' ? import('./arcade.js') : teaserOf(game)?.prefetch?.(),
    importLanguage(tagOf(settings.locale)),
  ]);
  return embed;
}
