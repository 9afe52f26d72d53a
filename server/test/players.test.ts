/** A player's one name, and what they can learn of themselves. */
import { expect, test } from 'vitest';
import {
  DAY,
  enter,
  expectRefusal,
  MAZE,
  newPlayer,
  readBoard,
  send,
  SURVIVAL,
} from './support/play.js';
import { ADMIN_TOKEN } from './support/server.js';
import { onEachDatabase, serverForTest, sharedServer } from './support/suite.js';

const ME = '/v1/players/me';

onEachDatabase((engine) => {
  const server = sharedServer(engine);
  const rename = (token, name) => server.call('PATCH', ME, { token, body: { name } });
  const me = async (token) => (await server.call('GET', ME, { token })).body;
  const namesOn = async (board) => (await readBoard(server, board)).rows.map(({ name }) => name);

  test('a lower score’s name goes on all of the player’s rows, and on nobody else’s', async () => {
    const player = newPlayer();
    await enter(server, MAZE, { player, ticks: 600 });
    await enter(server, MAZE, { name: 'Hedy' });
    await enter(server, 'daily.maze-chase', { player });
    await enter(server, MAZE, { player, name: 'Grace' });
    expect(await namesOn(MAZE)).toEqual(['Grace', 'Hedy']);
    expect(await namesOn('daily.maze-chase')).toEqual(['Grace']);
  });

  test('a new score with no name takes the player’s, and the same score again can clear it', async () => {
    const player = newPlayer();
    await enter(server, MAZE, { player });
    const { name, request } = await enter(server, SURVIVAL, { player, name: '' });
    expect([name, await namesOn(SURVIVAL)]).toEqual(['Ada', ['Ada']]);
    await send(server, request);
    expect([await namesOn(MAZE), await namesOn(SURVIVAL)]).toEqual([[''], ['']]);
  });

  test('a name can be changed long after its tickets have expired, and is cut and filtered', async () => {
    const player = newPlayer();
    await enter(server, MAZE, { player });
    await server.wait(30 * DAY);
    for (const [typed, shown] of [
      ['<b>Grace Brewster</b>', '<b>Grace Bre'],
      ['shit', ''],
      ['A\u0000da ', 'A da'],
      ['', ''],
    ]) {
      expect((await rename(player, typed)).body).toEqual({ name: shown });
      expect(await namesOn(MAZE)).toEqual([shown]);
    }
  });

  test('a rename needs a secret and a name, and stores nothing for a stranger', async () => {
    expectRefusal(await rename(undefined, 'Ada'), 401, 'unauthorized');
    expectRefusal(await rename(newPlayer(), 7), 400, 'bad-request');
    expectRefusal(await rename(newPlayer(), 'W'.repeat(5000)), 413, 'too-large');
    expect((await rename(newPlayer(), 'Ada')).status).toBe(200);
    expect(await me(newPlayer())).toEqual({
      database: expect.any(String),
      known: false,
      name: '',
      banned: false,
      bests: {},
    });
    expect(await server.db.query('select id from arkapong_players')).toEqual([]);
  });

  test('a banned player learns of it, and cannot rename', async () => {
    const player = newPlayer();
    const { id } = await enter(server, MAZE, { player });
    const ban = (method) =>
      server.call(method, '/v1/admin/bans', { token: ADMIN_TOKEN, body: { score: id } });
    await ban('POST');
    expectRefusal(await rename(player, 'Grace'), 403, 'banned');
    expect(await me(player)).toEqual({
      database: expect.any(String),
      known: true,
      name: 'Ada',
      banned: true,
      bests: {},
    });
    await ban('DELETE');
    expect(await me(player)).toEqual({
      database: expect.any(String),
      known: true,
      name: 'Ada',
      banned: false,
      bests: { [MAZE]: id },
    });
  });

  test('renames count towards the rate limit', async () => {
    const strict = await serverForTest({ DATABASE_URL: server.db.url, RATE_LIMIT: '1' });
    const request = { token: newPlayer(), body: { name: 'Ada' } };
    expect((await strict.call('PATCH', ME, request)).status).toBe(200);
    expectRefusal(await strict.call('PATCH', ME, request), 429, 'rate-limited');
  });
});
