/** Several processes, and a Redis that lets them down. */
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findPostgres, findRedis } from '../../scripts/programs.js';
import { startPostgres, startRedis } from '../../server/test/support/databases.js';
import { enter, MAZE } from '../../server/test/support/play.js';
import { startProxy } from '../../server/test/support/proxy.js';
import { startServer } from '../../server/test/support/server.js';
import { serverForTest } from '../../server/test/support/suite.js';
import { arrive, expectToGoOn, meet, tryRoom, until } from './roomSupport.ts';

describe.skipIf(!findPostgres() || !findRedis())('two processes', () => {
  let postgres, redis, env, one, two;
  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    env = {
      DATABASE_URL: (await postgres.create()).url,
      REDIS_URL: redis.url,
      RATE_LIMIT: '99999',
    };
    [one, two] = await Promise.all([startServer(env), startServer(env)]);
  });
  afterAll(() => Promise.all([one.stop(), two.stop(), postgres.remove(), redis.remove()]));

  const healthOfBoth = () => Promise.all([one.health(), two.health()]);
  const lobbyOn = async ({ url }) => (await arrive(url, undefined, 'roll-a-ball')).room().code;

  test.each(['is out of memory', 'cannot write its snapshot'])(
    'while Redis %s, rooms and scores go on',
    async (fault) => {
      const mend = await redis.faults[fault]();
      await until(healthOfBoth).toEqual(['degraded', 'degraded']);
      expect(await tryRoom(two.url, await lobbyOn(one))).toBe('entered');
      await enter(one, MAZE);
      await mend();
      await until(healthOfBoth).toEqual(['ready', 'ready']);
    },
  );

  test.each(['is killed', 'is frozen'])('a room outlasts a Redis that %s', async (fault) => {
    const code = await lobbyOn(one);
    const mend = await redis.faults[fault]();
    await until(healthOfBoth).toEqual(['degraded', 'degraded']);
    expect(await tryRoom(one.url, code)).toBe('entered');
    expect(await tryRoom(two.url, code)).toBe('down');
    await mend();
    const outcomes = new Set();
    await until(async () => outcomes.add(await tryRoom(two.url, code))).toContain('entered');
    expect(outcomes).not.toContain('noRoom');
    await until(healthOfBoth).toEqual(['ready', 'ready']);
    expect(await tryRoom(two.url, 'RRRRRRR')).toBe('noRoom');
  });

  test('a player who drops while Redis is away gets back through the room’s process', async () => {
    const proxy = await startProxy(one.url);
    onTestFinished(proxy.close);
    const [, guest] = await meet(one.url, proxy.url);
    const mend = await redis.faults['is killed']();
    proxy.cut();
    await expectToGoOn(guest);
    await expectToGoOn(guest);
    expect(guest.room().problem).toBeUndefined();
    await mend();
    await until(healthOfBoth).toEqual(['ready', 'ready']);
  });

  test('a process that passes a player on can stop, and its match goes on', async () => {
    const third = await serverForTest(env);
    const [host, guest] = await meet(one.url, third.url);
    await third.stop('SIGTERM');
    expect(third.child.exitCode).toBe(0);
    await until(() => guest.room().isReconnecting).toBe(true);
    await expectToGoOn(host);
  });

  test('a process with another database does not start, unless its Redis is another too', async () => {
    const DATABASE_URL = (await postgres.create()).url;
    await expect(serverForTest({ ...env, DATABASE_URL })).rejects.toThrow(/another database/);
    const apart = await serverForTest({ DATABASE_URL, REDIS_URL: `${redis.url}/1` });
    expect(await tryRoom(apart.url, await lobbyOn(one))).toBe('noRoom');
  });

  test('neither Redis nor a log has an address, a name or a room’s code', async () => {
    const host = await arrive(one.url, undefined, 'roll-a-ball');
    const { code } = host.room();
    const join = (token) =>
      two.call('POST', `/v1/rooms/${code}/seats`, {
        body: { game: 'roll-a-ball', version: 1, name: 'Hedy', token },
        headers: { 'X-Forwarded-For': '192.0.2.7' },
      });
    await join('guessed');
    one.child.kill('SIGSTOP');
    await join().finally(() => one.child.kill('SIGCONT'));
    host.close();
    await until(async () => (await join('guessed')).status).toBe(404);
    const kept = one.output() + two.output() + (await redis.call('keys', '*'));
    expect(kept).toContain('arkapong:requests');
    expect(['192.0.2.7', 'Hedy', code, 'unhandled'].filter((word) => kept.includes(word))).toEqual(
      [],
    );
  });
});
