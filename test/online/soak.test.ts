/** Scores and matches go on while Redis, the database and the disk fail, at seeded times. */
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { findPostgres, findPrlimit, findRedis } from '../../scripts/programs.js';
import { DATABASES, startPostgres, startRedis } from '../../server/test/support/databases.js';
import { MAZE, play, send } from '../../server/test/support/play.js';
import { startProxy } from '../../server/test/support/proxy.js';
import { serverForTest } from '../../server/test/support/suite.js';
import { between } from '../../src/game/core/random.js';
import { arrive, expectToGoOn, meet, tryRoom, until } from './roomSupport.ts';

const SEED = Number(process.env.SOAK_SEED ?? 1);
/** Each fault strikes so many times. */
const ROUNDS = Number(process.env.SOAK_ROUNDS ?? 1);

async function oneProcess() {
  const sqlite = await DATABASES[0].start();
  onTestFinished(sqlite.remove);
  const db = await sqlite.create();
  const server = await serverForTest({ DATABASE_URL: db.url });
  return { db, servers: [server], faults: [[db.lock, server.fillDisk, db.lock, server.fillDisk]] };
}

async function twoProcesses() {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  onTestFinished(() => Promise.all([postgres.remove(), redis.remove()]).then(() => {}));
  const db = await postgres.create();
  const cable = await startProxy(db.url);
  onTestFinished(cable.close);
  const DATABASE_URL = Object.assign(new URL(db.url), { port: new URL(cable.url).port }).href;
  const env = { DATABASE_URL, REDIS_URL: redis.url, RATE_LIMIT: '999999' };
  const databaseFaults = [
    db.lock,
    () => postgres.stop().then(() => postgres.start),
    () => postgres.setReadOnly(true).then(() => () => postgres.setReadOnly(false)),
    () => (cable.stall(60_000), () => (cable.stall(0), cable.cut())),
  ];
  const servers = await Promise.all([serverForTest(env), serverForTest(env)]);
  return { db, servers, faults: [databaseFaults, Object.values(redis.faults)] };
}

/** One fault after another. The matches must go on during each. */
async function strike(faults, generator, players) {
  const order = Array.from({ length: ROUNDS }, () => faults).flat();
  while (order.length > 0) {
    const [fault] = order.splice(Math.floor(between(generator, 0, order.length)), 1);
    await sleep(between(generator, 300, 1200));
    const mend = await fault();
    await Promise.all([sleep(between(generator, 500, 2500)), ...players.map(expectToGoOn)]);
    await mend();
  }
}

/** As a browser does, it sends each score until it is taken, to any process. */
async function sendScores(servers, isOver, accepted) {
  // A busy machine may get few through while the faults last.
  for (let turn = 0; !isOver() || accepted.length <= 5;) {
    const { request } = await play(servers[0], MAZE);
    let answer;
    while ((answer = await send(servers[turn++ % servers.length], request)).status === 503)
      await sleep(100);
    expect([200, 201]).toContain(answer.status);
    accepted.push({ id: answer.body.id, text: request.replay });
    await sleep(50);
  }
}

/** Rooms are made, joined and left, which is when Colyseus speaks to Redis. */
async function comeAndGo(servers, isOver) {
  while (!isOver()) {
    const host = await arrive(servers[0].url, undefined, 'roll-a-ball');
    const { code, problem } = host.room();
    expect(['entered', 'down']).toContain(problem ?? (await tryRoom(servers.at(-1).url, code)));
    host.close();
    await sleep(200);
  }
}

async function soak({ db, servers, faults }) {
  const [first, last] = [servers[0], servers.at(-1)];
  const players = await meet(first.url, last.url);
  const { code } = (await arrive(last.url, undefined, 'roll-a-ball')).room();
  const accepted = [];
  let isOver = false;
  await Promise.all([
    Promise.all(
      faults.map((kind, index) => strike(kind, { random: SEED + index }, players)),
    ).finally(() => (isOver = true)),
    sendScores(servers, () => isOver, accepted),
    sendScores(servers.toReversed(), () => isOver, accepted),
    comeAndGo(servers, () => isOver),
  ]);

  for (const server of servers) {
    await until(server.health).toBe('ready');
    expect(server.output()).not.toContain('unhandled');
  }
  expect(servers.map(({ output }) => output()).join()).toContain('A request failed');
  expect(await tryRoom(first.url, code)).toBe('entered');
  expect(players.map((player) => player.room().problem)).toEqual([undefined, undefined]);
  const stored = await db.query(
    'select id, text from arkapong_scores left join arkapong_replays on score_id = id order by id',
  );
  expect(stored).toEqual(accepted.sort((a, b) => (a.id < b.id ? -1 : 1)));
  expect(stored.length).toBeGreaterThan(5);
}

const TIME_LIMIT = { timeout: 120_000 * ROUNDS };

test.skipIf(!findPrlimit())('one process on SQLite', TIME_LIMIT, async () =>
  soak(await oneProcess()),
);

test.skipIf(!findPostgres() || !findRedis())(
  'two processes on PostgreSQL and Redis',
  TIME_LIMIT,
  async () => soak(await twoProcesses()),
);
