/** What stands in front of the routes. None of it depends on the database. */
import { readFileSync, writeFileSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { readConfig } from '../src/config.js';
import { enter, expectRefusal, idsOn, MAZE, play, readBoard, send } from './support/play.js';
import { ADMIN_TOKEN } from './support/server.js';
import { onSqlite, serverForTest } from './support/suite.js';

const upgradeStatus = ({ url }, Origin, path = '/process/room?sessionId=a') =>
  new Promise((resolve, reject) => {
    const key = { 'Sec-WebSocket-Key': 'AAAAAAAAAAAAAAAAAAAAAA==', 'Sec-WebSocket-Version': 13 };
    httpRequest(url, {
      path,
      headers: { Origin, Connection: 'Upgrade', Upgrade: 'websocket', ...key },
    })
      .on('upgrade', ({ statusCode }, socket) => resolve(socket.destroy() && statusCode))
      .on('response', (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

const metricsOf = (server, token = ADMIN_TOKEN) => server.call('GET', '/metrics', { token });

onSqlite((engine) => {
  const start = async (env = {}) =>
    serverForTest({ DATABASE_URL: (await engine.create()).url, ...env });

  test.each([
    [
      '',
      ['http://localhost:5173', 'http://127.0.0.1', 'http://[::1]:80'],
      ['https://example.com', 'http://localhost.example.com', 'null'],
    ],
    [
      'HTTPS://Example.com/games/; null',
      ['https://example.com', 'null'],
      ['http://example.com', 'http://localhost'],
    ],
  ])(
    'ALLOWED_ORIGINS=%s holds for HTTP and WebSocket alike',
    async (ALLOWED_ORIGINS, allowed, foreign) => {
      const server = await start({ ALLOWED_ORIGINS });
      for (const Origin of allowed) {
        const { status, headers } = await server.call('OPTIONS', '/v1/scores', {
          headers: { Origin },
        });
        expect([status, headers.get('Access-Control-Allow-Origin')]).toEqual([204, Origin]);
        expect(await upgradeStatus(server, Origin)).toBe(101);
      }
      for (const Origin of foreign) {
        for (const [method, path] of [
          ['OPTIONS', '/v1/scores'],
          ['GET', '/v1/boards'],
          ['POST', '/matchmake/create/x'],
        ]) {
          const answer = await server.call(method, path, { headers: { Origin } });
          expectRefusal(answer, 403, 'foreign-origin');
          expect(answer.headers.get('Access-Control-Allow-Origin')).toBeNull();
        }
        expect(await upgradeStatus(server, Origin)).toBe(403);
      }
    },
  );

  test('a WebSocket to a nonsense address ends nothing, and a flood of them is cut off', async () => {
    const server = await start({ RATE_LIMIT: '2' });
    for (const path of ['*%', '*:x', '*[', '/', '//[/a?'])
      expect(await upgradeStatus(server, 'http://localhost', path)).toBe(404);
    for (const status of [101, 101, 429])
      expect(await upgradeStatus(server, 'http://localhost')).toBe(status);
  });

  test('a clean stop leaves SQLite whole in its one file, without what was removed', async () => {
    const db = await engine.create();
    const server = await serverForTest({ DATABASE_URL: db.url });
    await enter(server, MAZE, { name: 'Staying' });
    const { request } = await enter(server, MAZE, { name: 'Leaving' });
    await server.call('DELETE', '/v1/players/me', { token: request.player });
    await server.stop('SIGTERM');
    const file = readFileSync(db.url.slice('file:'.length), 'latin1');
    expect(['Staying', 'Leaving'].map((name) => file.includes(name))).toEqual([true, false]);
  });

  const statusesFrom = (server, addresses) =>
    Promise.all(
      addresses.map(async (address) => {
        const headers = { 'X-Forwarded-For': address };
        return (await server.call('GET', '/v1/boards', { headers })).status;
      }),
    ).then((statuses) => statuses.sort());

  test('a flood is cut off, whatever address it claims, and health still answers', async () => {
    const server = await start({ RATE_LIMIT: '20', TRUST_PROXY: '192.0.2.200' });
    const addresses = Array.from({ length: 60 }, (_, index) => `192.0.2.${index}`);
    expect(await statusesFrom(server, addresses)).toEqual([
      ...Array(20).fill(200),
      ...Array(40).fill(429),
    ]);
    const refused = await server.call('GET', '/v1/boards');
    expectRefusal(refused, 429, 'rate-limited');
    expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect((await server.call('GET', '/healthz')).body).toEqual({ status: 'ready' });
    // Or it would be a way to guess tokens without limit.
    expectRefusal(await metricsOf(server), 429, 'rate-limited');
    await server.wait(61_000);
    expect((await metricsOf(server)).body).toContain(
      'arkapong_refusals_total{code="rate-limited"} 42',
    );
    expect(server.output().match(/TRUST_PROXY/g)).toHaveLength(1);
    expect(server.output()).not.toContain('192.0.2.');
  });

  test('a proxy on loopback is trusted by default, and a forwarded port is ignored', async () => {
    const server = await start({ RATE_LIMIT: '1' });
    const first = ['192.0.2.1:5001', '192.0.2.2:5001, 127.0.0.1:80', '[2001:db8::1]:5001'];
    expect(await statusesFrom(server, first)).toEqual([200, 200, 200]);
    const again = ['192.0.2.1:5002', '192.0.2.2', '[2001:db8::2]', '::ffff:192.0.2.1'];
    expect(await statusesFrom(server, again)).toEqual([429, 429, 429, 429]);
    expect(server.output()).not.toContain('TRUST_PROXY');
  });

  test.each([
    { 'X-Forwarded-For': '192.0.2.1, 198.51.100.1' },
    { 'X-Real-IP': '192.0.2.1' },
    { Forwarded: 'for=192.0.2.1' },
  ])('a proxy that hides its players is reported: %o', async (headers) => {
    const server = await start();
    await server.call('GET', '/v1/boards', { headers });
    await expect.poll(server.output).toContain('TRUST_PROXY');
  });

  test('metrics need their own token or the admin’s, however the path is written', async () => {
    const METRICS_TOKEN = 'a-token-for-metrics';
    const server = await start({ METRICS_TOKEN });
    for (const path of ['/metrics', '/metrics/', '/METRICS']) {
      for (const token of [undefined, 'guessed'])
        expectRefusal(await server.call('GET', path, { token }), 401, 'unauthorized');
    }
    expect((await metricsOf(server, METRICS_TOKEN)).status).toBe(200);
    const asAdmin = await server.call('GET', '/v1/admin/bans', { token: METRICS_TOKEN });
    expectRefusal(asAdmin, 401, 'unauthorized');
  });

  test('behind a proxy, an address is the one that the proxy added, and an IPv6 network is one', async () => {
    const server = await start({ RATE_LIMIT: '1', TRUST_PROXY: 'on' });
    expect(await statusesFrom(server, ['192.0.2.1', '192.0.2.2'])).toEqual([200, 200]);
    expect(await statusesFrom(server, ['192.0.2.9, 192.0.2.1'])).toEqual([429]);
    expect(await statusesFrom(server, ['2001:db8::1', '2001:db8::2', '2001:db8:1::1'])).toEqual([
      200, 200, 429,
    ]);
  });

  test('a full queue says when to come back, and nothing is lost by it', async () => {
    const server = await start({ WORKERS: '1', MAX_QUEUE: '1' });
    const games = [];
    for (let count = 0; count < 10; count++) games.push(await play(server, MAZE, { ticks: 3000 }));
    const answers = await Promise.all(games.map(({ request }) => send(server, request)));
    const turnedAway = answers.filter(({ status }) => status !== 201);
    expect(turnedAway.length).toBeGreaterThan(0);
    for (const answer of turnedAway) {
      expectRefusal(answer, 503, 'busy');
      expect(answer.headers.get('Retry-After')).toBe('5');
    }
    for (const { request } of games) await send(server, request);
    expect(await idsOn(server, MAZE)).toHaveLength(10);
  });

  test('a replay that takes too long is broken off', async () => {
    const server = await start({ VERIFY_TIMEOUT_MS: '1' });
    const { request } = await play(server, MAZE, { ticks: 6000 });
    expectRefusal(await send(server, request), 503, 'busy');
    expect((await metricsOf(server)).body).toContain('arkapong_replays_pending 0');
  });

  test('without a token there are no admin routes, and the name filter can be off', async () => {
    const server = await start({ ADMIN_TOKEN: ' ', NAME_FILTER: 'OFF' });
    expectRefusal(
      await server.call('GET', '/v1/admin/scores', { token: ADMIN_TOKEN }),
      404,
      'not-found',
    );
    expectRefusal(await metricsOf(server), 401, 'unauthorized');
    await enter(server, MAZE, { name: 'shit' });
    expect((await readBoard(server, MAZE)).rows).toMatchObject([{ name: 'shit' }]);
  });

  test('the routes are described in valid OpenAPI', async () => {
    const { body } = await (await start()).call('GET', '/openapi.json');
    expect(await new Validator().validate(structuredClone(body))).toEqual({ valid: true });
    await expect(`${JSON.stringify(body, null, 2)}\n`).toMatchFileSnapshot('../openapi.json');
  });

  test('a server that cannot start says why', async () => {
    const { port } = new URL((await start()).url);
    const notADatabase = (await engine.create()).path;
    writeFileSync(notADatabase, 'Some notes.');
    await expect(start({ PORT: port })).rejects.toThrow(/The port cannot be used: .*EADDRINUSE/);
    await expect(start({ DATABASE_URL: 'file:/no/such/folder/a.db' })).rejects.toThrow(
      /^The database cannot be opened/,
    );
    await expect(start({ DATABASE_URL: `file:${notADatabase}` })).rejects.toThrow(
      /^The database cannot be opened: .*not a database/,
    );
  });
});

test.each([
  [{ PORT: 'http' }, 'PORT must be a whole number from 0 to 65535, but is "http".'],
  [{ RATE_LIMIT: '-1' }, /^RATE_LIMIT must be/],
  [{ ALLOWED_ORIGINS: 'example.com' }, /like https:\/\/example.com/],
  [
    { DATABASE_URL: 'mysql://me:secret@host' },
    'DATABASE_URL must begin with file: or postgres:// or postgresql://.',
  ],
  [{ TRUST_PROXY: 'nginx' }, /^TRUST_PROXY must be/],
  [{ NAME_FILTER: 'maybe' }, /^NAME_FILTER must be one of on/],
])('a bad setting is named: %o', (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});

test('with nothing set, it is private to this machine', () => {
  expect(readConfig({ HOST: '', PORT: ' ' })).toMatchObject({
    host: '127.0.0.1',
    port: 2567,
    databaseUrl: 'file:arkapong.db',
    allowedOrigins: [],
    adminToken: undefined,
    trustProxy: ['loopback'],
  });
});
