/** Real databases for a test or a benchmark, each on loopback and in a folder of its own. */
import { execFileSync, spawn } from 'node:child_process';
import { chownSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { findPostgres, findRedis } from '../../../scripts/databases.js';
import { end, freePort, printed, scratchFolder } from './scratch.js';

/** PostgreSQL will not run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

async function startSqlite() {
  const folder = scratchFolder();
  let count = 0;
  return {
    async create() {
      const path = join(folder.path, `${++count}.db`);
      async function withDatabase(work) {
        const db = new Sqlite(path, { timeout: 5000 });
        try {
          return work(db);
        } finally {
          db.close();
        }
      }
      return {
        url: `file:${path}`,
        exec: (sql) => withDatabase((db) => void db.exec(sql)),
        query: (sql) => withDatabase((db) => db.prepare(sql).all()),
      };
    },
    remove: async () => folder.remove(),
  };
}

export async function startPostgres() {
  const [bin, folder, port] = [findPostgres(), scratchFolder(), await freePort()];
  const options = { ...NOBODY, cwd: folder.path };
  if (NOBODY.uid) chownSync(folder.path, NOBODY.uid, NOBODY.gid);
  const setup = '-D data -U test -A trust -E UTF8 --no-locale --no-sync';
  execFileSync(join(bin, 'initdb'), setup.split(' '), options);

  let child;
  let count = 0;
  const urlOf = (name) => `postgres://test@127.0.0.1:${port}/${name}`;
  async function query(name, sql) {
    const client = new pg.Client(urlOf(name));
    await client.connect();
    return (await client.query(sql).finally(() => client.end())).rows;
  }
  const postgres = {
    start() {
      const settings = `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories=`;
      child = spawn(join(bin, 'postgres'), settings.split(' '), options);
      return printed(child, 'ready to accept connections');
    },
    /** As in a crash: it writes nothing more, and must recover when it starts. */
    stop: () => end(child, 'SIGQUIT'),
    async create() {
      const name = `test${++count}`;
      await query('postgres', `create database ${name}`);
      const run = (sql) => query(name, sql);
      return { url: urlOf(name), exec: run, query: run };
    },
    remove: () => postgres.stop().then(folder.remove),
  };
  await postgres.start();
  return postgres;
}

export async function startRedis() {
  const [folder, port] = [scratchFolder(), await freePort()];
  let child;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    start() {
      const settings = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', folder.path];
      child = spawn(findRedis(), settings);
      return printed(child, 'Ready to accept connections');
    },
    stop: () => end(child, 'SIGKILL'),
    remove: () => redis.stop().then(folder.remove),
  };
  await redis.start();
  return redis;
}

export const DATABASES = [
  { name: 'SQLite', start: startSqlite, isInstalled: true },
  { name: 'PostgreSQL', start: startPostgres, isInstalled: !!findPostgres() },
];
