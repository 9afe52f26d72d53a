/** Who keeps a seat, who gets it back, and who stays out. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { WebSocket } from '../../server/test/support/server.js';
import { onSqlite, serverForTest, sharedServer } from '../../server/test/support/suite.js';
import { WINNING_SCORE } from '../../src/game/arkapong/versus/index.js';
import { arrive, begin, browserOn, expectToGoOn, seatsOf, until } from './roomSupport.ts';

const MINUTE = 60_000;
const awayIn = (player) => seatsOf(player).map(({ isAway }) => isAway);

/** Both run from the ball, so that the match is soon over. */
function flee(...players) {
  for (const { shell } of players) shell.inputs.held.set('key', 'up');
}

onSqlite((engine) => {
  const server = sharedServer(engine);
  const askFor = (code, token) =>
    server.call('POST', `/v1/rooms/${code}/seats`, {
      body: { game: 'arkapong', version: 1, token },
    });

  /** Lets the room take some turns on either side of the jump. */
  async function pass(ms) {
    await sleep(300);
    await server.wait(ms);
    await sleep(300);
  }

  /** Gives the type of the room's first frame, and drops before the handshake. */
  async function knock({ processId, roomId, sessionId }, token) {
    const query = new URLSearchParams({ sessionId, reconnectionToken: token });
    const socket = new WebSocket(`${server.url}/${processId}/${roomId}?${query}`);
    const [[type]] = await once(socket, 'message');
    socket.terminate();
    return { 10: 'joined', 11: 'refused' }[type];
  }

  test('a lobby waits ten minutes for a lone host, and a guest can join meanwhile', async () => {
    const browser = browserOn(server.url);
    const host = await browser.openTab();
    const { code, id } = host.room();
    await pass(5 * MINUTE);
    host.goOffline();
    await pass(9 * MINUTE);
    const guest = await arrive(server.url, code);
    expect([guest.room().lobby?.hostId, awayIn(guest)]).toEqual([id, [true, false]]);
    host.goOnline();
    await until(() => awayIn(guest)).toEqual([false, false]);

    guest.close();
    host.goOffline();
    await pass(9 * MINUTE);
    const reloaded = await browser.reload(host);
    expect(reloaded.room()).toMatchObject({ id, lobby: { hostId: id } });
    reloaded.goOffline();
    await pass(10.1 * MINUTE);
    expect((await browser.openTab(code)).room().problem).toBe('noRoom');
    expect(browser.saved()).toEqual([]);
  });

  test('nobody who is away keeps the others waiting for long, and they can still come back', async () => {
    const first = await browserOn(server.url).openTab();
    const second = await arrive(server.url, first.room().code);
    first.goOffline();
    await pass(1.5 * MINUTE);
    expect(awayIn(second)).toEqual([true, false]);
    await pass(MINUTE);
    expect(second.room().lobby.hostId).toBe(second.room().id);
    first.goOnline();
    await until(() => first.heard.onRoomChange.at(-1).seat).toBe(1);
    expect(first.heard.onRoomChange.map(({ room }) => room)).not.toContain(null);

    first.goOffline();
    second.rooms.choose({ bots: 1 });
    second.shell.start();
    await pass(1.1 * MINUTE);
    await until(() => second.status()).toBe('playing');
  });

  test('a match keeps a seat through a closed tab, drops in a row and a reload, and tells nothing twice', async () => {
    const host = await arrive(server.url);
    const { code } = host.room();
    const browser = browserOn(server.url);
    const closed = await browser.openTab(code);
    const [{ token }] = browser.saved();
    flee(host, closed);
    await begin(host, closed);
    await until(() => closed.heard.onEvent.length).toBeGreaterThan(0);
    closed.goOffline();
    await pass(11 * MINUTE);
    for (let drop = 0; drop < 2; drop++) {
      const { body } = await askFor(code, token);
      // Its id is no secret from the others in the room.
      expect(await knock(body, 'guessed')).toBe('refused');
      expect(await knock(body, token)).toBe('joined');
    }

    const reopened = await browser.openTab(code);
    await expectToGoOn(reopened);
    reopened.goOffline();
    const reloaded = await browser.reload(reopened);
    await until(() => Math.max(...host.shell.store.getState().summary.scores)).toBe(
      WINNING_SCORE - 1,
    );
    // A hidden tab hears of the end, though the server takes it to be away.
    reloaded.isHidden = true;
    await until(() => [host.status(), reloaded.status()]).toEqual(['over', 'over']);
    reloaded.goOffline();
    const last = await browser.reload(reloaded);
    await begin(host, last);

    const heardOf = (name) => [closed, reopened, reloaded, last].flatMap((tab) => tab.heard[name]);
    expect(heardOf('onEvent')).toEqual(host.heard.onEvent);
    expect(heardOf('onGameOver')).toHaveLength(1);
    expect(JSON.stringify(host.room())).not.toContain(token);
  });

  test('two tabs play each other, and a third takes a seat only from a socket that is dead', async () => {
    const browser = browserOn(server.url);
    const host = await browser.openTab();
    const { code } = host.room();
    const duplicate = await browser.reload(host);
    expect(duplicate.shell.store.getState().takeover).toBe(null);
    const guest = await browser.openTab(code);
    const { id } = guest.room();
    await begin(host, guest);
    expect((await browser.openTab(code)).room().problem).toBe('elsewhere');

    guest.network.stall(60_000);
    expect((await browser.openTab(code)).room().id).toBe(id);
    guest.network.stall(0);
    await until(() => guest.room().problem).toBe('elsewhere');
    await expectToGoOn(host);
  });

  test.for(['there', 'away'])('a player who is removed while %s stays out', async (where) => {
    const host = await arrive(server.url, undefined, 'roll-a-ball');
    const { code } = host.room();
    const browser = browserOn(server.url, 'roll-a-ball');
    const guest = await browser.openTab(code);
    if (where === 'away') guest.goOffline();
    await until(() => awayIn(host)).toEqual([false, where === 'away']);
    host.rooms.remove(guest.room().id);
    await until(() => seatsOf(host)).toHaveLength(1);
    guest.goOnline();
    await until(() => guest.room().problem).toBe('removed');
    guest.rooms.leave();
    expect((await browser.openTab(code)).room().problem).toBe('removed');
  });

  test('a player who leaves keeps no token, and may join again', async () => {
    const host = await arrive(server.url);
    const browser = browserOn(server.url);
    const guest = await browser.openTab(host.room().code);
    guest.rooms.leave();
    expect([browser.saved(), guest.marks.size]).toEqual([[], 0]);
    await until(() => seatsOf(host)).toHaveLength(1);
    expect(seatsOf(await browser.openTab(host.room().code))).toHaveLength(2);
  });

  test('a guessed token tells nothing of a room', async () => {
    const [open, full] = [await arrive(server.url), await arrive(server.url)];
    await arrive(server.url, full.room().code);
    const replies = [];
    for (const code of ['KKKKKKK', open.room().code, full.room().code]) {
      const { status, body } = await askFor(code, 'guessed');
      replies.push({ status, body });
    }
    expect(replies).toEqual(Array(3).fill({ status: 404, body: replies[0].body }));
  });

  test('a player is told that the filter has caught their name', async () => {
    const host = await arrive(server.url);
    host.rooms.rename('fuck');
    await until(() => seatsOf(host)[0]).toMatchObject({ name: '', isNameRefused: true });
    host.rooms.rename(' ');
    await until(() => seatsOf(host)[0].isNameRefused).toBeUndefined();
  });

  test('on SIGTERM a player can come back to a match, whose result then stays', async () => {
    const stopping = await serverForTest({ DATABASE_URL: (await engine.create()).url });
    const host = await arrive(stopping.url);
    const guest = await browserOn(stopping.url).openTab(host.room().code);
    flee(host, guest);
    await begin(host, guest);
    const stopped = stopping.stop('SIGTERM');
    await until(async () => (await stopping.call('GET', '/healthz')).status).toBe(503);
    guest.network.cut();
    for (const player of [host, guest]) {
      await until(() => player.room().problem).toBe('shutdown');
      player.shell.start();
      expect([player.status(), player.heard.onGameOver.length]).toEqual(['over', 1]);
      await until(() => player.heard.onRoomChange.at(-1).room).toBe(null);
    }
    host.shell.quit();
    expect(host.status()).toBe('ready');
    await stopped;
    expect(stopping.child.exitCode).toBe(0);
  });
});
