/** A released database opens in every later release, so these fixtures never change. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readReplay } from '../../src/replay.js';
import { ADMIN_TOKEN } from './support/server.js';
import { DAY, expectRefusal, idsOn, MINUTE, readBoard, record, send } from './support/play.js';
import { onEachDatabase, serverForTest } from './support/suite.js';

const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

onEachDatabase((engine) => {
  /** Every version's sample has the same rows. */
  async function releasedDatabase(version = '001') {
    const db = await engine.create();
    await db.exec(read(`database-${version}.${engine.name.toLowerCase()}.sql`));
    const known = JSON.parse(read(`database-001.${engine.name.toLowerCase()}.json`));
    const start = (later = 0) =>
      serverForTest({ DATABASE_URL: db.url }, { offset: known.time + later - Date.now() });
    return { db, known, start };
  }

  test.each(['001', '002', '005'])(
    '%s opens with its rows, replays, bans and tickets',
    async (version) => {
      const { db, known, start } = await releasedDatabase(version);
      await (await start()).stop();
      const server = await start();
      for (const [board, page] of Object.entries(known.boards))
        expect(await readBoard(server, board, 'period=day')).toMatchObject(page);
      // The samples' games are the autopilot's or have no point, so a person plays their tickets.
      async function playedAgain(request) {
        await server.wait(MINUTE);
        return { ...request, replay: record(readReplay(request.replay)).encode() };
      }
      const again = await send(server, known.sent);
      expect(again.status).toBe(200);
      expect((await server.call('GET', `/v1/scores/${again.body.id}/replay`)).body).toBe(
        known.sent.replay,
      );
      expect((await send(server, await playedAgain(known.unsent))).status).toBe(201);
      expectRefusal(await send(server, await playedAgain(known.removed)), 409, 'ticket-used');
      expectRefusal(await send(server, known.banned), 403, 'banned');
      expect(
        (await server.call('GET', '/v1/admin/bans', { token: ADMIN_TOKEN })).body.bans,
      ).toHaveLength(1);

      await server.call('DELETE', `/v1/scores/${again.body.id}`, { token: ADMIN_TOKEN });
      const replays = `select 1 from arkapong_replays where score_id = '${again.body.id}'`;
      expect(await db.query(replays)).toEqual([]);
    },
  );

  test('005 opens with its contest and its gallery', async () => {
    const server = await (await releasedDatabase('005')).start();
    const read = async (path) => (await server.call('GET', path)).body;
    expect(await read('/v1/boards/cup/rules')).toMatchObject({
      setup: { lives: 1 },
      contest: { title: 'The Cup', attemptsPerDay: 5 },
    });
    expect(await readBoard(server, 'cup')).toMatchObject({ rows: [{ name: 'Zoë', rank: 1 }] });
    expect(await read('/v1/galleries/7b/levels?code=lemon')).toMatchObject({
      title: 'Class 7b',
      rows: [{ title: 'Corridor', name: 'Ada', likes: 1, text: expect.stringContaining('P_') }],
    });
  });

  test('a leader from before there were checks is kept, and joins the runs that new ones are compared with', async () => {
    const { db, known, start } = await releasedDatabase();
    const server = await start();
    const board = 'roll-a-ball.tour.1';
    const [{ id }] = known.boards[board].rows;
    const stored = await db.query(`select score_id from arkapong_turns where score_id = '${id}'`);
    expect(stored).toHaveLength(1);
    const { body: text } = await server.call('GET', `/v1/scores/${id}/replay`);
    expect(readReplay(text).timeMs).toBe(known.boards[board].rows[0].timeMs);
  });

  test('001 gives up its names to another application, and is not taken for new', async () => {
    const { db, start } = await releasedDatabase();
    const server = await start();
    await expect.poll(server.output).toContain('Migrated');
    expect(server.output()).not.toContain('NEW');
    for (const name of ['scores', 'settings', 'kysely_migration', 'kysely_migration_lock'])
      await db.exec(`create table ${name} (id text primary key)`);
  });

  test('a migration that fails changes nothing', async () => {
    const { db, start } = await releasedDatabase();
    await db.exec('create table arkapong_claims (id text)');
    await expect(start()).rejects.toThrow(/cannot be opened.*arkapong_claims/);
    expect(await db.query('select name from kysely_migration')).toEqual([{ name: '001-boards' }]);
    expect(await db.query('select id from scores')).toHaveLength(5);
  });

  test('a player of version 1 can be renamed', async () => {
    const { db, known, start } = await releasedDatabase();
    const request = { token: known.sent.player, body: { name: 'Renamed' } };
    await (await start()).call('PATCH', '/v1/players/me', request);
    const renamed = `select player from arkapong_scores where name = 'Renamed'`;
    expect(
      await db.query(`select distinct name from arkapong_scores where player in (${renamed})`),
    ).toEqual([{ name: 'Renamed' }]);
  });

  test('past days, weeks and tickets are swept away, and no score is', async () => {
    const { db, known, start } = await releasedDatabase();
    const server = await start(30 * DAY);
    await expect
      .poll(() => db.query('select distinct period from arkapong_bests'), { timeout: 20_000 })
      .toEqual([{ period: 'all' }]);
    const expired = `select id from arkapong_claims where expires_at < ${known.time + 30 * DAY}`;
    expect(await db.query(expired)).toEqual([]);
    for (const [board, { rows }] of Object.entries(known.boards))
      expect(await idsOn(server, board, 'period=all')).toEqual(rows.map(({ id }) => id));
  });

  test('a newer release’s database is left alone', async () => {
    const { db, start } = await releasedDatabase('002');
    await db.exec(`insert into arkapong_migrations values ('999-future')`);
    await expect(start()).rejects.toThrow(/newer release/);
  });
});
