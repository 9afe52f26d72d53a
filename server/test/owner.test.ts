import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import {
  enter,
  expectRefusal,
  idsOn,
  MAZE,
  newPlayer,
  play,
  send,
  SURVIVAL,
} from './support/play.js';
import { ADMIN_TOKEN, CLI } from './support/server.js';
import { onEachDatabase, sharedServer } from './support/suite.js';

onEachDatabase((engine) => {
  const server = sharedServer(engine);
  const admin = (method, path, body?) => server.call(method, path, { body, token: ADMIN_TOKEN });
  const everything = async () =>
    JSON.stringify(
      await Promise.all(
        ['players', 'scores', 'replays', 'bests', 'claims'].map((table) =>
          server.db.query(`select * from arkapong_${table}`),
        ),
      ),
    );

  test('only its player or the admin removes a score, and the next best takes its place', async () => {
    const player = newPlayer();
    const low = await enter(server, MAZE, { player });
    const high = await enter(server, MAZE, { player, ticks: 1200 });
    const remove = ({ id }, token?) => server.call('DELETE', `/v1/scores/${id}`, { token });
    expectRefusal(await remove(high), 401, 'unauthorized');
    expectRefusal(await remove(high, newPlayer()), 403, 'forbidden');
    expect((await remove(high, player)).status).toBe(204);
    for (const period of ['day', 'week', 'all'])
      expect(await idsOn(server, MAZE, `period=${period}`)).toEqual([low.id]);
    expectRefusal(await server.call('GET', `/v1/scores/${high.id}/replay`), 404, 'not-found');
    expect((await remove(low, ADMIN_TOKEN)).status).toBe(204);
    expect(await idsOn(server, MAZE)).toEqual([]);
  });

  test('a player’s secret is never stored or logged, and they can remove all that is theirs', async () => {
    const player = newPlayer();
    const other = await enter(server, MAZE);
    const own = await enter(server, 'daily.maze-chase', { player, name: 'Hedy' });
    await enter(server, MAZE, { player, name: 'Hedy' });
    const [{ player: id }] = (await admin('GET', '/v1/admin/scores?board=daily.maze-chase')).body
      .rows;
    const traces = [id, 'Hedy', own.id, own.request.replay];
    const before = await everything();
    expect(traces.filter((trace) => before.includes(trace))).toEqual(traces);
    expect(before + server.output()).not.toContain(player);

    expect((await server.call('DELETE', '/v1/players/me', { token: player })).status).toBe(204);
    const after = await everything();
    expect(traces.filter((trace) => after.includes(trace))).toEqual([]);
    expect(await idsOn(server, MAZE)).toEqual([other.id]);
  });

  test('a ban hides rows and refuses new ones, until it is lifted', async () => {
    const { id, request } = await enter(server, MAZE);
    const next = await play(server, SURVIVAL, { player: request.player });
    expect((await admin('POST', '/v1/admin/bans', { score: id })).status).toBe(204);
    expect(await idsOn(server, MAZE)).toEqual([]);
    expectRefusal(await server.call('GET', `/v1/scores/${id}/replay`), 404, 'not-found');
    expect((await admin('GET', `/v1/scores/${id}/replay`)).body).toBe(request.replay);
    expectRefusal(await send(server, next.request), 403, 'banned');

    const [{ player }] = (await admin('GET', '/v1/admin/bans')).body.bans;
    expect((await admin('GET', '/v1/admin/scores')).body.rows).toMatchObject([
      { id, player, banned: true },
    ]);
    expect((await admin('DELETE', '/v1/admin/bans', { player })).status).toBe(204);
    expect(await idsOn(server, MAZE)).toEqual([id]);
    expect((await send(server, next.request)).status).toBe(201);
  });

  test('a ban outlasts the player’s erasing of their rows', async () => {
    const { id, request } = await enter(server, MAZE);
    await admin('POST', '/v1/admin/bans', { score: id });
    await server.call('DELETE', '/v1/players/me', { token: request.player });
    const next = await play(server, MAZE, { player: request.player });
    expectRefusal(await send(server, next.request), 403, 'banned');
  });

  test('a wrong admin token opens nothing', async () => {
    const { id, request } = await enter(server, MAZE);
    for (const token of [undefined, request.player, ADMIN_TOKEN.slice(0, -1), `${ADMIN_TOKEN}x`]) {
      expectRefusal(await server.call('GET', '/v1/admin/scores', { token }), 401, 'unauthorized');
      const ban = await server.call('POST', '/v1/admin/bans', { token, body: { score: id } });
      expectRefusal(ban, 401, 'unauthorized');
    }
    expect(await idsOn(server, MAZE)).toEqual([id]);
  });

  test('the commands list, watch, ban and remove', async () => {
    const command = (line, token = ADMIN_TOKEN) =>
      new Promise((resolve) => {
        const words = [fileURLToPath(CLI), ...line.split(' '), '--url', server.url];
        execFile(process.execPath, words, { env: { ADMIN_TOKEN: token } }, (error, out, err) =>
          resolve(error ? `failed: ${err}` : out),
        );
      });
    const older = await enter(server, SURVIVAL);
    await server.wait(5);
    const { id, request } = await enter(server, MAZE, { name: 'Ada\u202e' });

    const page = await command('list --limit 1');
    expect(page).toMatch(new RegExp(`${id}.*2031-04-09 12:0.*${MAZE}.*Ada\ufffd`));
    expect(await command(`list ${/--cursor=\S+/.exec(page)[0]}`)).toContain(older.id);
    expect(await command(`watch ${id} --page https://example.com/play`)).toBe(
      `https://example.com/play#replay=${request.replay}\n`,
    );
    await command(`ban ${id.toUpperCase()}`);
    expect(await idsOn(server, MAZE)).toEqual([]);
    await command(`unban ${(await command('bans')).split(' ')[0]}`);
    expect(await idsOn(server, MAZE)).toEqual([id]);
    expect(await command(`remove ${id}`, 'wrong')).toMatch(/^failed: .*another player/);
    await command(`remove ${id}`);
    expect(await idsOn(server, MAZE)).toEqual([]);
    expect(await command('remove')).toMatch(/^failed: Usage/);
  });
});
