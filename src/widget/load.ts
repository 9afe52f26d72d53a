import { loadGame } from '../components/games/load.js';
import { ARCADE, GAMES, type GameId } from '../games.js';
import type { Mount } from './mount.js';

export const DEFAULT_GAME = GAMES[0].id;

const NAMES: string[] = [...GAMES, ARCADE].map(({ id }) => id);

/** What is wrong with a value of the `game` attribute, if anything. The other checks load with the games. */
export function checkGameName(name: string): Error | undefined {
  if (NAMES.includes(name)) return;
  return new Error(`game must be one of ${NAMES.join(', ')}, but is "${name.slice(0, 40)}".`);
}

/** Fetches the code for a good value of the `game` attribute. */
export async function loadMount(name: string): Promise<Mount> {
  if (name === ARCADE.id) return (await import('./mountArcade.js')).mountArcade;
  const [{ mountGame }, game] = await Promise.all([import('./mount.js'), loadGame(name as GameId)]);
  return mountGame(game);
}
