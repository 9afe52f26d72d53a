/** What is sent, when, and what becomes of a score that cannot be. */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MAZE, readBoard } from '../../server/test/support/play.js';
import { onSqlite, sharedServer } from '../../server/test/support/suite.js';
import { outboxFor } from '../../src/features/leaderboards/outbox.js';
import { OtherDatabaseError } from '../../src/features/leaderboards/player.js';
import { continueSaved } from '../../src/features/saves/actions.js';
import { fakeStorage } from '../session/storage.ts';
import { opened, play } from '../session/support.ts';
import { device, playAndQuit, stored, ticketsOf, typeName, until } from './support.ts';

onSqlite((engine) => {
  const server = sharedServer(engine);
  const rows = async () => (await readBoard(server, MAZE)).rows;
  const stageOf = (outbox, id) => outbox.deliveries.getState()[id]?.stage;

  test('nothing of the player’s is sent before their yes to this server', async () => {
    const { open, outbox, network, profile, names, storageKey } = device(server);
    profile.keepScores(true);
    outboxFor(storageKey, 'https://other.example').answer(true);
    const shell = await open('maze-chase');
    const { id, score } = await playAndQuit(shell);
    typeName(shell, 'Ada');
    await until(() => ticketsOf(shell)).not.toEqual({});
    expect(stageOf(outbox, id)).toBe('held');
    for (const { body, init } of network.requests) {
      expect([undefined, { board: MAZE }]).toContainEqual(body);
      expect(init).toMatchObject({ credentials: 'omit' });
      expect(init.headers.Authorization).toBeUndefined();
    }
    expect(names().filter((name) => name.startsWith('online'))).toHaveLength(1);

    outbox.answer(true);
    await until(rows).toMatchObject([{ name: 'Ada', score, rank: 1 }]);
  });

  test.each(['copied', 'autopilot', 'empty'])(
    'a score that is refused as %s stays in the device’s table, and is not sent again',
    async (code) => {
      const { open, outbox, network, profile } = device(server);
      outbox.answer(true);
      const refusal = () => Response.json({ error: { code, message: '' } }, { status: 422 });
      network.answer = ({ path }) => (path === '/v1/scores' ? refusal() : undefined);
      const shell = await open('maze-chase');
      const { id, score } = await playAndQuit(shell);
      await until(() => outbox.deliveries.getState()[id]).toEqual({ stage: 'refused', code });
      expect(outbox.countWaiting()).toBe(0);
      expect(profile.store.getState().rows).toMatchObject([{ id, score }]);
      expect(stored(shell).config.messages[`online.refused.${code}`]).toMatch(/leaderboard/);
    },
  );

  test('a no sends nothing, then or later, and stores nothing', async () => {
    const { open, outbox, sent, names } = device(server);
    const shell = await open('maze-chase');
    await playAndQuit(shell);
    outbox.answer(false);
    await playAndQuit(shell);
    expect(names()).toEqual([]);
    outbox.answer(true);
    const { id } = await playAndQuit(shell);
    await until(() => stageOf(outbox, id)).toBe('sent');
    expect(sent()).toHaveLength(1);
  });

  test.each([
    ['is down', () => Promise.reject(new TypeError('Failed to fetch'))],
    ['says yes to anything', () => new Response('OK')],
    ['is behind a proxy that says 404', () => new Response('Not found', { status: 404 })],
    ['is busy', () => Response.json({ error: { code: 'busy', message: '' } }, { status: 503 })],
    ['takes it, and its answer is lost', (pass) => pass().then(() => Promise.reject(new Error()))],
  ])(
    'when the server %s, the score is kept for the next visit, and counts once',
    async (_, answer) => {
      const { open, outbox, network, storage, storageKey } = device(server);
      outbox.answer(true);
      network.answer = ({ path }, pass) => (path === '/v1/scores' ? answer(pass) : undefined);
      const { id, score } = await playAndQuit(await open('maze-chase'));
      await until(() => stageOf(outbox, id)).toBe('delayed');

      // Another prefix stands for a new page, which has only what was stored.
      network.answer = undefined;
      for (const key of Object.keys(storage))
        storage[key.replace(storageKey, `${storageKey}b`)] = storage[key];
      const next = outboxFor(`${storageKey}b`, server.url);
      const stop = next.watch();
      await until(() => stageOf(next, id)).toBe('sent');
      stop();
      expect(await server.db.query('select score from arkapong_scores')).toEqual([{ score }]);
      expect(Object.keys(storage).filter((key) => key.startsWith(`${storageKey}b`))).toHaveLength(
        1,
      );
    },
  );

  test('it tries again by itself, even if storage is full', async () => {
    const { open, outbox, network, fill, sent } = device(server);
    fill(10);
    outbox.answer(true);
    expect(outbox.account.read().isForVisit).toBe(true);
    network.answer = ({ path }) =>
      path === '/v1/scores' && sent().length === 1 ? new Response('') : undefined;
    const { score } = await playAndQuit(await open('maze-chase'));
    await until(rows).toMatchObject([{ score }]);
  });

  test('a score that is refused for good is not sent again', async () => {
    const { open, outbox, sent, comeOnline, names } = device(server);
    outbox.answer(true);
    const shell = await open('maze-chase');
    await server.wait(8 * 86_400_000);
    const { id } = await playAndQuit(shell);
    await until(() => outbox.deliveries.getState()[id]).toEqual({
      stage: 'refused',
      code: 'ticket-expired',
    });
    comeOnline();
    await outbox.removeFromServer();
    expect([sent().length, names().length]).toEqual([1, 1]);
  });

  test('a saved game keeps its ticket, and its row grows with it', async () => {
    const { open, outbox, profile } = device(server);
    profile.keepScores(true);
    outbox.answer(true);
    const first = await open('maze-chase');
    first.start();
    play(first, 150);
    first.leave();
    first.disconnect();
    await until(rows).toHaveLength(1);
    const [before] = await rows();

    await server.wait(86_400_000);
    const next = await open('maze-chase');
    continueSaved(next);
    await opened(next);
    play(next, 150, 'right');
    const { score } = stored(next).summary;
    next.quit();
    expect(score).toBeGreaterThan(before.score);
    await until(rows).toMatchObject([{ id: before.id, score }]);
  });

  test('a saved game that has outlasted its ticket says so as it goes on', async () => {
    const { open, profile } = device(server);
    profile.keepScores(true);
    const first = await open('maze-chase', { mode: 'daily' });
    first.start();
    play(first, 150);
    first.pause();
    const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 2 * 86_400_000);
    onTestFinished(() => later.mockRestore());
    const next = await open('maze-chase', { mode: 'daily' });
    continueSaved(next);
    await opened(next);
    expect(stored(next).notices).toMatchObject([{ text: 'Unranked game' }]);
  });

  test('a name that is typed at the result follows the score', async () => {
    const { open, outbox, profile, network } = device(server);
    outbox.answer(true);
    const shell = await open('maze-chase');
    shell.start();
    await server.wait(600_000);
    play(shell, 30_000);
    expect(stored(shell).status).toBe('over');
    await until(rows).toMatchObject([{ name: '' }]);
    for (const name of ['A', 'Ad', 'Ada ']) typeName(shell, name);
    // As when another tab's player types theirs.
    profile.rename('another run', 'Bob');
    await until(rows).toMatchObject([{ name: 'Ada' }]);
    expect(network.requests.flatMap(({ body }) => body?.name ?? [])).toEqual(['', 'Ada']);
  });

  test('removing takes all from the server, or else changes nothing', async () => {
    const { open, outbox, network, profile, names } = device(server);
    profile.keepScores(true);
    outbox.answer(true);
    const shell = await open('maze-chase');
    await playAndQuit(shell);
    await until(rows).toHaveLength(1);
    // Neither of these may destroy the secret.
    profile.keepScores(false);
    profile.erase();

    network.answer = ({ init }) => (init.method === 'DELETE' ? new Response('OK') : undefined);
    await expect(outbox.removeFromServer()).rejects.toThrow();
    expect(await rows()).toHaveLength(1);
    network.answer = undefined;
    await playAndQuit(shell);
    await outbox.removeFromServer();
    outbox.erase();
    expect([await server.db.query('select id from arkapong_scores'), names()]).toEqual([[], []]);
  });
});

test('what format 1 stores for a server opens, and is sent', async () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/storage-v1-online.json', 'utf8'));
  const { storage } = fakeStorage();
  Object.assign(storage, fixture);
  const bodies = [];
  vi.stubGlobal('fetch', async (url, { body }) => {
    bodies.push([url, JSON.parse(body)]);
    return Response.json({ id: '0'.repeat(16), score: 1, rank: 1 });
  });
  const [account, unsent] = Object.values(fixture).map((text) => JSON.parse(text));
  const outbox = outboxFor('arkapong', 'https://scores.example.com');
  outbox.watch()();
  await until(() => Object.keys(storage)).toHaveLength(1);
  const { ticket, name, replay } = unsent;
  expect(bodies).toEqual([
    ['https://scores.example.com/v1/scores', { ticket, name, replay, player: account.player }],
  ]);
  expect(Object.keys(outbox.account.read().rows)).toEqual([
    ...Object.keys(account.rows),
    unsent.board,
  ]);
});

test('a name that format 1 stores as unsent opens, and is sent', async () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/storage-v1-online-name.json', 'utf8'));
  const { storage, storageKey } = fakeStorage();
  const [[key, text]] = Object.entries(fixture);
  storage[key.replace('arkapong', storageKey)] = text;
  const requests = [];
  vi.stubGlobal('fetch', async (_, { method, headers, body }) => {
    requests.push([method, headers.Authorization, body]);
    return new Response(body);
  });
  const { server, player, rows } = JSON.parse(text);
  const outbox = outboxFor(storageKey, server);
  outbox.watch()();
  await until(outbox.account.read).toMatchObject({ rows, name: { text: 'Grace', stage: 'sent' } });
  expect(requests).toEqual([['PATCH', `Bearer ${player}`, '{"name":"Grace"}']]);
});

test('the database that format 1 stores for a player is told from another', async () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/storage-v1-online-database.json', 'utf8'));
  const { storage, storageKey } = fakeStorage();
  const [[key, text]] = Object.entries(fixture);
  storage[key.replace('arkapong', storageKey)] = text;
  const stored = JSON.parse(text);
  let database = 'another';
  vi.stubGlobal('fetch', async (_, { method }) =>
    method === 'DELETE'
      ? new Response(null, { status: 204 })
      : Response.json({ database, known: true, name: '', banned: false, bests: {} }),
  );
  const outbox = outboxFor(storageKey, stored.server);
  await expect(outbox.removeFromServer()).rejects.toThrow(OtherDatabaseError);
  ({ database } = stored);
  await outbox.removeFromServer();
  expect(outbox.account.read().rows).toEqual({});
});
