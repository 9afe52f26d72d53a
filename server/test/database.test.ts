/** The database's file, its lock and its disk, and what else may share it. */
import { spawn } from 'node:child_process';
import { chmodSync, existsSync, openSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Kysely, Migrator, PostgresDialect } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { findPgBouncer, findPrlimit } from '../../scripts/programs.js';
import { DATABASES, startPgBouncer } from './support/databases.js';
import { enter, expectRefusal, idsOn, MAZE, play, send } from './support/play.js';
import { end, freePort } from './support/scratch.js';
import { ADMIN_TOKEN, CLI, clientOf } from './support/server.js';
import { onEachDatabase, onSqlite, serverForTest } from './support/suite.js';

const soon = (read) => expect.poll(read, { timeout: 30_000 });
const linesOf = (server) =>
  server
    .output()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

async function expectToRefuseUntilMended(server, mend) {
  const { request } = await play(server, MAZE);
  expectRefusal(await send(server, request), 503, 'unavailable');
  expect(await server.health()).toBe('not ready');
  const before = await idsOn(server, MAZE);
  await mend();
  await soon(server.health).toBe('ready');
  const { status, body } = await send(server, request);
  expect([status, (await idsOn(server, MAZE)).sort()]).toEqual([201, [...before, body.id].sort()]);
}

onEachDatabase((engine) => {
  test('it warns that it made a database, says where, and does so only once', async () => {
    const { url } = await engine.create();
    const warningsOf = async () => {
      const server = await serverForTest({ DATABASE_URL: url });
      await soon(server.output).toContain('Listening');
      return linesOf(server).filter(({ level }) => level >= 40);
    };
    const [warning, ...others] = await warningsOf();
    expect([warning.msg, others]).toEqual([expect.stringContaining('NEW, EMPTY'), []]);
    expect(warning.database).toBe(url.replace(/^file:|^.*@/, ''));
    expect(await warningsOf()).toEqual([]);
  });

  test('while another holds the lock, a score waits and all else is answered', async () => {
    const db = await engine.create();
    const server = await serverForTest({ DATABASE_URL: db.url });
    const { id } = await enter(server, MAZE);
    const { request } = await play(server, MAZE);
    const unlock = await db.lock();
    const waiting = send(server, request);
    expect(await server.health()).toBe('not ready');
    expect(await idsOn(server, MAZE)).toEqual([id]);
    await unlock();
    expect((await waiting).status).toBe(201);
  });

  test('it leaves another application’s tables alone', async () => {
    const db = await engine.create();
    const tables = ['settings', 'players', 'scores', 'kysely_migration'];
    for (const table of tables)
      await db.exec(`create table ${table} (name text); insert into ${table} values ('theirs')`);
    await enter(await serverForTest({ DATABASE_URL: db.url }), MAZE);
    for (const table of tables)
      expect(await db.query(`select * from ${table}`)).toEqual([{ name: 'theirs' }]);
  });
});

onSqlite((engine) => {
  const modesOf = (path) => ['', '-wal', '-shm'].map((end) => statSync(path + end).mode & 0o777);

  test.skipIf(process.platform === 'win32')('only its owner can read the files', async () => {
    const { url, path } = await engine.create();
    await (await serverForTest({ DATABASE_URL: url })).stop();
    expect(modesOf(path)).toEqual([0o600, 0o600, 0o600]);
    for (const end of ['', '-wal', '-shm']) chmodSync(path + end, 0o644);
    await serverForTest({ DATABASE_URL: url });
    expect(modesOf(path)).toEqual([0o600, 0o600, 0o600]);
  });

  test.skipIf(!findPrlimit())('health tells of a full disk, until there is room', async () => {
    const server = await serverForTest({ DATABASE_URL: (await engine.create()).url });
    await enter(server, MAZE);
    expect(await server.health()).toBe('ready');
    await expectToRefuseUntilMended(server, server.fillDisk());
    server.fillDisk();
    await soon(server.health).toBe('not ready');
    await server.stop('SIGTERM');
    expect(server.child.exitCode).toBe(0);
  });

  test.skipIf(!existsSync('/dev/full'))('a log on a full disk ends nothing', async () => {
    const env = { DATABASE_URL: (await engine.create()).url, PORT: await freePort() };
    const full = openSync('/dev/full', 'w');
    const child = spawn(process.execPath, [fileURLToPath(CLI)], { env, stdio: [0, full, full] });
    onTestFinished(() => end(child, 'SIGKILL'));
    const call = clientOf(`http://127.0.0.1:${env.PORT}`);
    await soon(async () => (await call('GET', '/healthz')).status).toBe(200);
    await enter({ call }, MAZE);
    await end(child, 'SIGTERM');
    expect(child.exitCode).toBe(0);
  });
});

onEachDatabase((postgres) => {
  test('health tells of a database that is read-only, until it is not', async () => {
    const server = await serverForTest({ DATABASE_URL: (await postgres.create()).url });
    await postgres.setReadOnly(true);
    await soon(server.health).toBe('not ready');
    await expectToRefuseUntilMended(server, () => postgres.setReadOnly(false));
  });

  test('another Kysely application can migrate after it', async () => {
    const { url } = await postgres.create();
    await serverForTest({ DATABASE_URL: url });
    const db = new Kysely({
      dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }),
    });
    const up = () => db.schema.createTable('scores').addColumn('id', 'text').execute();
    const provider = { getMigrations: async () => ({ first: { up } }) };
    const { error } = await new Migrator({ db, provider }).migrateToLatest();
    await db.destroy();
    expect(error).toBeUndefined();
    await enter(await serverForTest({ DATABASE_URL: url }), MAZE);
  });

  test('the log does not quote a row that the database refused', async () => {
    const db = await postgres.create();
    const server = await serverForTest({ DATABASE_URL: db.url });
    await db.exec('alter table arkapong_scores add check (score < 0)');
    const { request } = await play(server, MAZE, { name: 'Hedy' });
    expectRefusal(await send(server, request), 503, 'unavailable');
    await soon(server.output).toContain('violates check constraint');
    expect(server.output()).not.toContain('Hedy');
  });

  test.skipIf(!findPgBouncer())('processes start and serve through PgBouncer', async () => {
    const db = await postgres.create();
    const bouncer = await startPgBouncer(db.url);
    onTestFinished(bouncer.remove);
    const start = () => serverForTest({ DATABASE_URL: bouncer.url });
    const servers = await Promise.all([start(), start()]);
    const scores = await Promise.all([...servers, ...servers].map((each) => enter(each, MAZE)));
    await servers[0].call('DELETE', `/v1/scores/${scores[0].id}`, { token: ADMIN_TOKEN });
    expect(await idsOn(await start(), MAZE)).toHaveLength(3);
    expect(await db.query(`select 1 from pg_locks where locktype = 'advisory'`)).toEqual([]);
  });
}, DATABASES.slice(1));
