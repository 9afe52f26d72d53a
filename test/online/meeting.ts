/** Gets players with no browser into rooms. */
import { expect, onTestFinished } from 'vitest';
import { roomPlayer } from './roomPlayer.ts';

export const until = (read) => expect.poll(read, { interval: 10, timeout: 60_000 });
export const tickOf = (player) => player.session.ownDriver().recording?.state.tick ?? 0;

export async function arrive(url, code?, game = 'arkapong') {
  const player = await roomPlayer(game, url, { difficulty: 'hard' });
  onTestFinished(player.close);
  if (code) player.rooms.join(code);
  else player.rooms.create();
  await until(() => player.room().lobby ?? player.room().problem).toBeDefined();
  return player;
}

export async function begin(...players) {
  for (const { session } of players) session.start();
  await until(() => players.map((player) => player.status())).toEqual(players.map(() => 'playing'));
}

export async function expectToGoOn(player) {
  const tick = tickOf(player);
  await until(() => tickOf(player)).toBeGreaterThan(tick + 30);
}

/** Two players in a match that lasts while they keep still. */
export async function meet(hostUrl, guestUrl = hostUrl) {
  const host = await arrive(hostUrl, undefined, 'roll-a-ball');
  const guest = await arrive(guestUrl, host.room().code, 'roll-a-ball');
  await begin(host, guest);
  return [host, guest];
}

/** What became of one try to make a room, or to join one. */
export async function tryRoom(url, code?) {
  const player = await arrive(url, code, 'roll-a-ball');
  const { problem = 'entered' } = player.room();
  player.close();
  return problem;
}
