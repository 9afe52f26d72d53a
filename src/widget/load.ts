import { loadGame } from '../components/games/load.js';
import { ARCADE, GAMES } from '../games.js';
import type { Mount } from './mount.js';

export const DEFAULT_GAME = GAMES[0].id;

/** Fetches the code for a value of the `game` attribute. Rejects if there is no such game. */
export async function loadMount(name: string): Promise<Mount> {
  if (name === ARCADE.id) return (await import('./mountArcade.js')).mountArcade;
  const listed = GAMES.find(({ id }) => id === name);
  if (!listed) {
    const names = [...GAMES, ARCADE].map(({ id }) => id).join(', ');
    return (await import('./mount.js')).refuse('game', name, `one of ${names}`);
  }
  const [{ mountGame }, game] = await Promise.all([import('./mount.js'), loadGame(listed.id)]);
  return mountGame(game);
}
