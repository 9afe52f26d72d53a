/** Players for the tests of rooms, and browsers whose tabs can be closed and reloaded. */
import { expect, onTestFinished, vi } from 'vitest';
import { startProxy } from '../../server/test/support/proxy.js';
import { fakeStorage } from '../session/storage.ts';

export const until = (read) => expect.poll(read, { interval: 10, timeout: 60_000 });
export const seatsOf = (player) => player.room().lobby?.seats;
export const tickOf = (player) => player.shell.store.getState().driver.recording?.state.tick ?? 0;

/** Imported each time, so that all of a player's modules date from the same `vi.resetModules`. */
const roomPlayer = async (...given) => (await import('./roomPlayer.ts')).roomPlayer(...given);

async function enter(player, code, options?) {
  onTestFinished(player.close);
  if (code) player.rooms.join(code, options);
  else player.rooms.create();
  await until(() => player.room().stage).not.toBe('connecting');
  return player;
}

/** Makes a room, or joins one. The player stores nothing. */
export const arrive = async (url, code?, game = 'arkapong') =>
  enter(await roomPlayer(game, url, { difficulty: 'hard' }), code);

export async function begin(...players) {
  for (const { shell } of players) shell.start();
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

/** One browser, with its storage. Each of its tabs has a `network` of its own. */
export function browserOn(url, game = 'arkapong') {
  const { storage, storageKey } = fakeStorage();

  async function load(marks, code, options?) {
    const network = await startProxy(url);
    onTestFinished(network.close);
    // A page has its own copy of each module.
    vi.resetModules();
    vi.stubGlobal('sessionStorage', {
      getItem: (key) => marks.get(key) ?? null,
      setItem: (key, value) => marks.set(key, value),
      removeItem: (key) => marks.delete(key),
    });
    // A seat is saved under its server's address, which for this tab is its own proxy's.
    for (const [key, text] of Object.entries(storage))
      storage[key] = JSON.stringify({ ...JSON.parse(text), server: network.url });
    const page = await roomPlayer(game, network.url, { difficulty: 'hard', storageKey });
    return Object.assign(await enter(page, code, options), {
      marks,
      network,
      /** For good, it is a tab that was closed. */
      goOffline: () => ((network.isDown = true), network.cut()),
      goOnline: () => void (network.isDown = false),
    });
  }

  return {
    saved: () => Object.values(storage).map((text) => JSON.parse(text)),
    openTab: (code?) => load(new Map(), code),
    /** The same tab again, or a duplicate if it is still open. The site gives no `room`. */
    reload: (tab) => load(new Map(tab.marks), tab.room().code, { isReturn: true }),
  };
}
