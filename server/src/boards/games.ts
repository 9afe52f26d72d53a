/** Checks the games that a site gives to `createServer`. */
import { BUILT_IN_RULES } from '../../../src/catalog.js';
import { refuse } from '../../../src/game/core/check.js';
import { checkGameRules } from '../../../src/game/core/checkDefinition.js';
import type { GameRules } from '../../../src/game/core/gameRules.js';
import { boardsWith } from './catalog.js';

/** The client refuses a longer list. */
const MAX_BOARDS = 200;

export function checkGames(given: unknown): GameRules[] {
  if (!Array.isArray(given)) refuse('games', given, 'a list of what defineRules returns');
  const ids = BUILT_IN_RULES.map(({ id }) => id);
  const games = Array.from(given, (each, index) => {
    const rules = checkGameRules(`games[${index}]`, each);
    if (ids.includes(rules.id)) refuse(`games[${index}].id`, rules.id, `none of ${ids.join(', ')}`);
    ids.push(rules.id);
    return rules;
  });
  const { length } = boardsWith(games);
  if (length > MAX_BOARDS)
    throw new Error(`games would make ${length} boards in all, and the limit is ${MAX_BOARDS}.`);
  return games;
}
