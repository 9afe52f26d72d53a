/** A bad day: nothing that was answered with 201 is lost, and nothing counts twice. */
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findPostgres, findRedis } from '../../scripts/programs.js';
import { startPostgres, startRedis } from './support/databases.js';
import { enter, expectRefusal, idsOn, MAZE, play, send } from './support/play.js';
import { onEachDatabase, serverForTest } from './support/suite.js';

const SOON = { timeout: 30_000 };

const playMany = (server, count) =>
  Promise.all(Array.from({ length: count }, async () => (await play(server, MAZE)).request));

/** Sends them all at once, and strikes as the fifth is accepted. Gives the ids of those that were. */
async function sendThrough(server, requests, strike) {
  const accepted = new Map();
  let struck;
  await Promise.all(
    requests.map(async (request) => {
      const answer = await send(server, request).catch(() => undefined);
      if (answer?.status === 201) accepted.set(request, answer.body.id);
      else if (answer) expectRefusal(answer, 503, 'unavailable');
      if (accepted.size >= 5) struck ??= strike();
    }),
  );
  await struck;
  expect(accepted.size).toBeGreaterThanOrEqual(5);
  return accepted;
}

/** Every score is then sent again, as a client does that had no answer. */
async function expectEachOnce(server, db, requests, accepted) {
  expect(await idsOn(server, MAZE)).toEqual(expect.arrayContaining([...accepted.values()]));
  const ids = [];
  for (const request of requests) {
    const { status, body } = await send(server, request);
    if (accepted.has(request)) expect([status, body.id]).toEqual([200, accepted.get(request)]);
    expect((await server.call('GET', `/v1/scores/${body.id}/replay`)).body).toBe(request.replay);
    ids.push(body.id);
  }
  expect((await idsOn(server, MAZE)).sort()).toEqual(ids.sort());
  expect(await db.query('select id from arkapong_scores')).toHaveLength(requests.length);
}

onEachDatabase((engine) => {
  test('kill -9 in the middle of writes', async () => {
    const db = await engine.create();
    const first = await serverForTest({ DATABASE_URL: db.url });
    const requests = await playMany(first, 60);
    const accepted = await sendThrough(first, requests, () => first.stop('SIGKILL'));
    await expectEachOnce(await serverForTest({ DATABASE_URL: db.url }), db, requests, accepted);
  });

  test('SIGTERM lets the requests under way finish', async () => {
    const db = await engine.create();
    const first = await serverForTest({ DATABASE_URL: db.url });
    const accepted = await sendThrough(first, await playMany(first, 30), () =>
      first.stop('SIGTERM'),
    );
    expect(first.child.exitCode).toBe(0);
    expect(await db.query('select id from arkapong_scores')).toHaveLength(accepted.size);
  });

  test('processes that start at once migrate once, and serve as one', async () => {
    const db = await engine.create();
    const servers = await Promise.all([1, 2, 3].map(() => serverForTest({ DATABASE_URL: db.url })));
    expect(servers.filter(({ output }) => output().includes('NEW, EMPTY'))).toHaveLength(1);
    const requests = await playMany(servers[0], 10);
    for (const request of requests) {
      const answers = await Promise.all(servers.map((server) => send(server, request)));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    }
    expect(await idsOn(servers[2], MAZE)).toHaveLength(10);
  });
});

describe.skipIf(!findPostgres() || !findRedis())('PostgreSQL and Redis', () => {
  let postgres, redis;
  beforeAll(
    async () => void ([postgres, redis] = await Promise.all([startPostgres(), startRedis()])),
  );
  afterAll(() => Promise.all([postgres.remove(), redis.remove()]));
  const health = (server) => server.health();

  test('the database gone in the middle of writes, and back', async () => {
    const db = await postgres.create();
    const server = await serverForTest({ DATABASE_URL: db.url, REDIS_URL: redis.url });
    const requests = await playMany(server, 60);
    const accepted = await sendThrough(server, requests, postgres.stop);
    const refused = await send(server, requests[0]);
    expectRefusal(refused, 503, 'unavailable');
    expect(refused.headers.get('Retry-After')).toBe('5');
    expectRefusal(await server.call('GET', '/healthz'), 503, 'unavailable');
    // Tickets need no database, so play stays ranked meanwhile.
    requests.push(...(await playMany(server, 1)));

    await postgres.start();
    await expect.poll(() => health(server), SOON).toBe('ready');
    await expectEachOnce(server, db, requests, accepted);
  });

  test('processes share a rate limit, and take scores while Redis is gone', async () => {
    const env = {
      DATABASE_URL: (await postgres.create()).url,
      REDIS_URL: redis.url,
      RATE_LIMIT: '10',
    };
    const servers = await Promise.all([serverForTest(env), serverForTest(env)]);
    async function countAnswered() {
      let count = 0;
      for (let turn = 0; turn < 16; turn++)
        count += (await servers[turn % 2].call('GET', '/v1/boards')).status === 200;
      return count;
    }
    const healthOfBoth = () => Promise.all(servers.map(health));
    expect(await countAnswered()).toBe(10);

    await redis.stop();
    await expect.poll(healthOfBoth, SOON).toEqual(['degraded', 'degraded']);
    const { id } = await enter(servers[0], MAZE);
    expect(await idsOn(servers[1], MAZE)).toEqual([id]);
    await expect(serverForTest(env)).rejects.toThrow(/Redis cannot be reached/);

    await redis.start();
    await expect.poll(healthOfBoth, SOON).toEqual(['ready', 'ready']);
    expect(await countAnswered()).toBe(10);

    await redis.stop();
    await servers[0].stop('SIGTERM');
    expect(servers[0].child.exitCode).toBe(0);
  });
});
