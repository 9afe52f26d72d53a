import { loadGame } from '../components/games/load.js';
import { checkChoice } from '../game/core/check.js';
import { ARCADE, GAMES } from '../games.js';
import type { Mount } from './mount.js';

export const DEFAULT_GAME = GAMES[0].id;

/** Fetches the code for a value of the `game` attribute. Rejects if there is no such game. */
export async function loadMount(name: string): Promise<Mount> {
  const id = checkChoice('game', name, [...GAMES.map((game) => game.id), ARCADE.id]);
  if (id === ARCADE.id) return (await import('./mountArcade.js')).mountArcade;
  const [{ mountGame }, game] = await Promise.all([import('./mount.js'), loadGame(id)]);
  return mountGame(game);
}
