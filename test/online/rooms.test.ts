/** Rooms on a real server, with players who have no browser. */
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findPostgres, findRedis } from '../../scripts/programs.js';
import { startPostgres, startRedis } from '../../server/test/support/databases.js';
import { expectRefusal } from '../../server/test/support/play.js';
import { startProxy } from '../../server/test/support/proxy.js';
import { WebSocket } from '../../server/test/support/server.js';
import { freePort } from '../../server/test/support/scratch.js';
import { onSqlite, serverForTest, sharedServer } from '../../server/test/support/suite.js';
import { between } from '../../src/game/core/random.js';
import { MESSAGES, packJson } from '../../src/online/roomProtocol.js';
import { handleOf } from '../../src/store/session/handle.js';
import { arrive, begin, expectToGoOn, seatsOf, tickOf, until } from './roomSupport.ts';

const hello = { game: 'roll-a-ball', version: 1 };

/** A client that speaks Colyseus' frames itself. */
async function rawClient(server, code) {
  const { status, body } = await server.call('POST', `/v1/rooms/${code}/seats`, { body: hello });
  expect(status).toBe(200);
  const socket = new WebSocket(
    `${server.url}/${body.processId}/${code}?sessionId=${body.sessionId}`,
  );
  onTestFinished(() => socket.terminate());
  const [first] = await once(socket, 'message');
  const [JOIN, BYTES] = [10, 17];
  socket.send(Buffer.from([JOIN]));
  return Object.assign(socket, {
    id: body.sessionId,
    token: first.toString('utf8', 2, 2 + first[1]),
    say: (type, bytes) => socket.send(Buffer.from([BYTES, type, ...bytes])),
  });
}

onSqlite((engine) => {
  const server = sharedServer(engine);

  test('a lobby has names, bots that give way, the host’s settings, and an end to its seats', async () => {
    const host = await arrive(server.url, undefined, 'roll-a-ball');
    const { code } = host.room();
    host.rooms.choose({ bots: 2, mode: 'party' });
    await until(() => seatsOf(host)).toHaveLength(3);
    const guest = await arrive(server.url, code.toLowerCase(), 'roll-a-ball');
    guest.rooms.rename('<b>Grace Brewster</b>');
    guest.rooms.choose({ difficulty: 'easy' });
    guest.rooms.remove(host.room().id);
    guest.shell.start();
    const players = [
      { name: '', ready: false, bot: false },
      { name: '<b>Grace Bre', ready: true, bot: false },
      { name: '', ready: true, bot: true },
    ];
    await until(() => guest.heard.onRoomChange.at(-1)).toEqual({
      game: 'roll-a-ball',
      room: code,
      seat: 1,
      players,
    });
    expect(guest.room().lobby.settings).toMatchObject({ mode: 'party', difficulty: 'hard' });

    host.rooms.choose({ difficulty: 'normal' });
    await until(() => seatsOf(guest)[1].isReady).toBe(false);
    const third = await arrive(server.url, code, 'roll-a-ball');
    expect((await arrive(server.url, code, 'roll-a-ball')).room().problem).toBe('full');
    host.rooms.remove(third.room().id);
    await until(() => third.room().problem).toBe('removed');

    host.shell.quit();
    await until(() => guest.room().lobby.hostId).toBe(guest.room().id);
    expect(host.heard.onRoomChange.at(-1)).toEqual({
      game: 'roll-a-ball',
      room: null,
      seat: null,
      players: [],
    });
    guest.close();
    await until(
      async () =>
        await arrive(server.url, code, 'roll-a-ball').then(
          (late) => late.room().problem ?? late.close(),
        ),
    ).toBe('noRoom');
  });

  test('each way of not getting in has its own words', async () => {
    const { code } = (await arrive(server.url)).room();
    const problemOf = async (...given) => (await arrive(...given)).room().problem;
    expect(await problemOf(server.url, 'hello')).toBe('badCode');
    expect(await problemOf(server.url, 'KKKKKKK')).toBe('noRoom');
    expect(await problemOf(server.url, code, 'roll-a-ball')).toBe('otherGame');
    expect(await problemOf(`http://127.0.0.1:${await freePort()}`)).toBe('down');
    const post = (path, body) =>
      server.call('POST', path, { body: { game: 'arkapong', version: 1, ...body } });
    expectRefusal(await post(`/v1/rooms/${code}/seats`, { version: 2 }), 409, 'other-rules');
    expectRefusal(await post(`/v1/rooms/${code}/seats`, { token: 'guessed' }), 404, 'not-found');
    for (const settings of [{ mode: 'campaign' }, { mode: 'versus', options: { fly: true } }])
      expectRefusal(
        await post('/v1/rooms', { settings: { difficulty: 'easy', bots: 0, ...settings } }),
        400,
        'bad-request',
      );
  });

  test('nobody can pause or change a match, and one who comes late waits for the next', async () => {
    const host = await arrive(server.url);
    host.rooms.choose({ bots: 1 });
    await begin(host);
    const handle = handleOf(host.shell, {});
    for (const name of ['pause', 'restart']) {
      handle[name]();
      expect(host.shell.store.getState().warning.message).toContain(`${name}() is refused`);
    }
    expect(() => host.shell.dispatch({ type: 'setOptions', options: {} })).toThrow(
      /fixed for the match/,
    );
    host.shell.setPage({ focused: false });
    host.shell.chooseMode('survival');
    const late = await arrive(server.url, host.room().code);
    late.shell.start();
    await expectToGoOn(host);
    expect([host.status(), late.status()]).toEqual(['playing', 'ready']);
    // Once the last person has left a match, the next need not wait for it.
    host.shell.quit();
    await until(() => late.room().match?.id).toBe(2);
  });

  test('a client that sends junk, floods or speaks for another seat harms nobody', async () => {
    const host = await arrive(server.url, undefined, 'roll-a-ball');
    const { code } = host.room();
    const generator = { random: 7 };
    const named = (code, name) => Buffer.from([code, 0xa0 + name.length, ...Buffer.from(name)]);
    const noise = () => Array.from({ length: 20 }, () => between(generator, 0, 256));
    for (const misbehave of [
      (client) => client.send(Buffer.alloc(0)),
      (client) => client.send('text'),
      (client) => client.send(Buffer.alloc(100_000)),
      (client) => client.send(named(13, 'constructor')),
      (client) => client.send(Buffer.from([17, 0xdb, 255])),
      (client) => client.say(MESSAGES.request, noise()),
      (client) => client.say(MESSAGES.request, packJson({ type: 'ready' })),
      (client) => Array.from({ length: 2000 }, () => client.say(MESSAGES.inputs, noise())),
    ]) {
      const client = await rawClient(server, code);
      misbehave(client);
      await once(client, 'close');
      // A flood may be a stall that has cleared, so that seat is kept until the host frees it.
      host.rooms.remove(client.id);
      await until(() => seatsOf(host)).toHaveLength(1);
    }

    const cheat = await rawClient(server, code);
    cheat.say(MESSAGES.request, packJson({ type: 'ready', isReady: true }));
    await begin(host);
    const everySeat = [0, 0, 0, 0, 0, 0, 0, 1, ...Array(540).fill(32)];
    cheat.say(MESSAGES.inputs, everySeat);
    const start = host.shell.frames.getState().state.players;
    await until(() => tickOf(host)).toBeGreaterThan(25);
    const [own, theirs] = host.shell.store.getState().driver.recording.state.players;
    expect([own.x === start[0].x, theirs.x === start[1].x]).toEqual([true, false]);
  });

  test('a player who leaves a match does not win it with a bot’s points', async () => {
    const host = await arrive(server.url);
    const guest = await arrive(server.url, host.room().code);
    host.shell.inputs.held.set('key', 'up');
    await begin(host, guest);
    guest.shell.quit();
    await until(() => host.status()).toBe('over');
    expect(host.heard.onGameOver).toMatchObject([{ won: true, winners: [0] }]);
    expect(host.room().lobby.ended.absences).toMatchObject([{ hasLeft: false }, { hasLeft: true }]);
    expect(guest.heard.onGameOver).toEqual([]);
  });

  test('a room that nobody plays in closes', async () => {
    const host = await arrive(server.url);
    await server.wait(11 * 60_000);
    await until(() => host.room().problem).toBe('idle');
  });

  test('guessing codes and making rooms soon meet a limit', async () => {
    const strict = await serverForTest({
      DATABASE_URL: (await engine.create()).url,
      RATE_LIMIT: '60',
      MAX_ROOMS: '2',
    });
    const statuses = async (path, body) => {
      const found = [];
      while (found.length < 4) found.push((await strict.call('POST', path, { body })).status);
      return found;
    };
    expect(await statuses('/v1/rooms/RRRRRRR/seats', hello)).toEqual([404, 404, 404, 429]);
    const settings = { mode: 'classic', difficulty: 'easy', bots: 0 };
    expect(await statuses('/v1/rooms', { ...hello, settings })).toEqual([200, 200, 503, 429]);
  });

  test('on SIGTERM it takes no new room, closes its lobbies, and gives a match its time', async () => {
    const stopping = await serverForTest({
      DATABASE_URL: (await engine.create()).url,
      SHUTDOWN_SECONDS: '8',
    });
    const [waiting, playing] = [
      await arrive(stopping.url),
      await arrive(stopping.url, undefined, 'roll-a-ball'),
    ];
    playing.rooms.choose({ bots: 1 });
    await begin(playing);
    const stopped = stopping.stop('SIGTERM');
    await until(() => waiting.room().problem).toBe('shutdown');
    expect((await arrive(stopping.url)).room().problem).toBe('busy');
    expectRefusal(await stopping.call('GET', '/healthz'), 503, 'unavailable');
    await expectToGoOn(playing);
    await until(() => playing.room().problem).toBe('shutdown');
    await stopped;
    expect(stopping.child.exitCode).toBe(0);
  });

  test('a player who is cut off before they have the end still gets it, and a rematch keeps the room', async () => {
    const proxy = await startProxy(server.url, { roundTrip: 800 });
    onTestFinished(proxy.close);
    const host = await arrive(server.url);
    const guest = await arrive(proxy.url, host.room().code);
    // Both run from the ball, so that it is soon over.
    for (const { shell } of [host, guest]) shell.inputs.held.set('key', 'up');
    await begin(host, guest);
    await until(() => host.status()).toBe('over');
    proxy.cut();
    expect(guest.status()).toBe('playing');
    await until(() => guest.room().problem ?? guest.status()).toBe('over');
    const [[first], [second]] = [host, guest].map(({ heard }) => heard.onGameOver);
    expect(second).toEqual({ ...first, score: first.scores[1], won: !first.won });
    expect(guest.heard.onEvent).toEqual(host.heard.onEvent);
    await begin(host, guest);
    expect(guest.room().match.id).toBe(2);
  });
});

describe.skipIf(!findPostgres() || !findRedis())('two processes', () => {
  test('players who come in by different ones meet, and killing one ends only its own rooms', async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    onTestFinished(() => Promise.all([postgres.remove(), redis.remove()]).then(() => {}));
    const env = { DATABASE_URL: (await postgres.create()).url, REDIS_URL: redis.url };
    const start = async (PORT) =>
      serverForTest({ ...env, PORT, PUBLIC_ADDRESS: `127.0.0.1:${PORT}` });
    const [one, two] = [await start(await freePort()), await start(await freePort())];

    async function meet(home, away) {
      const host = await arrive(home.url, undefined, 'roll-a-ball');
      const guest = await arrive(away.url, host.room().code, 'roll-a-ball');
      await begin(host, guest);
      return [host, guest];
    }
    const [spared, doomed] = [await meet(one, two), await meet(two, one)];

    const { code } = (await arrive(one.url, undefined, 'roll-a-ball')).room();
    const client = await rawClient(one, code);
    const takeBack = () =>
      two.call('POST', `/v1/rooms/${code}/seats`, { body: { ...hello, token: client.token } });
    expectRefusal(await takeBack(), 409, 'room-full');
    // It then answers no ping.
    client.pause();
    expect((await takeBack()).body.sessionId).toBe(client.id);

    await two.stop('SIGKILL');
    await until(() => doomed[0].room().isReconnecting).toBe(true);
    await until(() => doomed[1].room().problem).toBe('lost');
    for (const player of spared) await expectToGoOn(player);

    await redis.stop();
    for (const player of spared) await expectToGoOn(player);
    await redis.start();
    await until(async () => (await arrive(one.url)).room().lobby).toBeDefined();
  });
});
