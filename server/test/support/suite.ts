import { afterAll, beforeAll, beforeEach, describe, onTestFinished } from 'vitest';
import { DATABASES } from './databases.js';
import { startServer } from './server.js';

/** A server that ends with the test. */
export async function serverForTest(env, clock?) {
  const server = await startServer(env, clock);
  onTestFinished(() => server.stop());
  return server;
}

/** Runs a suite on each database, or on the one in `TEST_DATABASE`. `engine` makes empty databases. */
export function onEachDatabase(define, databases = DATABASES) {
  for (const { name, start, isInstalled } of databases) {
    if ((process.env.TEST_DATABASE ?? name) !== name) continue;
    describe.skipIf(!isInstalled)(name, () => {
      const engine = { name };
      beforeAll(async () => void Object.assign(engine, await start()));
      afterAll(() => engine.remove());
      define(engine);
    });
  }
}

/** One server for a suite. Each test finds it empty, at noon on a Wednesday. */
export function sharedServer(engine, env = {}) {
  const server = {};
  beforeAll(async () => {
    const db = await engine.create();
    Object.assign(server, await startServer({ DATABASE_URL: db.url, ...env }), { db });
  });
  beforeEach(async () => {
    const tables = [
      'acts',
      'attempts',
      'contests',
      'levels',
      'galleries',
      'outages',
      'webhooks',
      'turns',
      'reports',
      'replays',
      'scores',
      'bests',
      'claims',
      'players',
    ];
    await server.db.exec(tables.map((table) => `delete from arkapong_${table};`).join(''));
    await server.setTime('2031-04-09T12:00Z');
  });
  afterAll(() => server.stop());
  return server;
}

export const onSqlite = (define) => onEachDatabase(define, DATABASES.slice(0, 1));
