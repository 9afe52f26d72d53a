/** A released database opens in every later release, so these fixtures never change. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ADMIN_TOKEN } from './support/server.js';
import { DAY, expectRefusal, idsOn, readBoard, send } from './support/play.js';
import { onEachDatabase, serverForTest } from './support/suite.js';

const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

onEachDatabase((engine) => {
  async function releasedDatabase() {
    const db = await engine.create();
    await db.exec(read(`database-001.${engine.name.toLowerCase()}.sql`));
    const known = JSON.parse(read(`database-001.${engine.name.toLowerCase()}.json`));
    const start = (later = 0) =>
      serverForTest({ DATABASE_URL: db.url }, { offset: known.time + later - Date.now() });
    return { db, known, start };
  }

  test('version 1 opens with its rows, replays, bans and tickets', async () => {
    const { known, start } = await releasedDatabase();
    const server = await start();
    for (const [board, page] of Object.entries(known.boards))
      expect(await readBoard(server, board, 'period=day')).toEqual(page);
    const again = await send(server, known.sent);
    expect(again.status).toBe(200);
    expect((await server.call('GET', `/v1/scores/${again.body.id}/replay`)).body).toBe(
      known.sent.replay,
    );
    expect((await send(server, known.unsent)).status).toBe(201);
    expectRefusal(await send(server, known.removed), 409, 'ticket-used');
    expectRefusal(await send(server, known.banned), 403, 'banned');
    expect(
      (await server.call('GET', '/v1/admin/bans', { token: ADMIN_TOKEN })).body.bans,
    ).toHaveLength(1);
  });

  test('a player of version 1 can be renamed', async () => {
    const { db, known, start } = await releasedDatabase();
    const request = { token: known.sent.player, body: { name: 'Renamed' } };
    await (await start()).call('PATCH', '/v1/players/me', request);
    const renamed = `select player from scores where name = 'Renamed'`;
    expect(await db.query(`select distinct name from scores where player in (${renamed})`)).toEqual(
      [{ name: 'Renamed' }],
    );
  });

  test('past days, weeks and tickets are swept away, and no score is', async () => {
    const { db, known, start } = await releasedDatabase();
    const server = await start(30 * DAY);
    await expect
      .poll(() => db.query('select distinct period from bests'), { timeout: 20_000 })
      .toEqual([{ period: 'all' }]);
    expect(await db.query('select id from claims')).toEqual([]);
    for (const [board, { rows }] of Object.entries(known.boards))
      expect(await idsOn(server, board, 'period=all')).toEqual(rows.map(({ id }) => id));
  });

  test('a newer release’s database is left alone', async () => {
    const { db, start } = await releasedDatabase();
    await db.exec(`insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')`);
    await expect(start()).rejects.toThrow(/newer release/);
  });
});
