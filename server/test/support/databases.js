/** Real databases for a test or a benchmark, each on loopback and in a folder of its own. */
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Sqlite from 'libsql';
import pg from 'pg';
import { findPgBouncer, findPostgres, findRedis } from '../../../scripts/programs.js';
import { end, freePort, printed, scratchFolder } from './scratch.js';

/** PostgreSQL and PgBouncer will not run as root. */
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
        path,
        /** Takes the lock on writing, as a backup may. Gives what lets go of it. */
        async lock() {
          const db = new Sqlite(path, { timeout: 5000 });
          db.exec('begin immediate');
          return async () => (db.exec('rollback'), db.close());
        },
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
      async function lock() {
        const client = new pg.Client(urlOf(name));
        await client.connect();
        await client.query('begin; lock arkapong_players, arkapong_settings in share mode');
        return () => client.end();
      }
      return { url: urlOf(name), exec: run, query: run, lock };
    },
    /** As a managed service does when the disk is full. */
    async setReadOnly(isOn) {
      await query('postgres', `alter system set default_transaction_read_only = ${isOn}`);
      await query('postgres', 'select pg_reload_conf()');
    },
    remove: () => postgres.stop().then(folder.remove),
  };
  await postgres.start();
  return postgres;
}

/** In front of one database, and sharing its connections by the transaction, as is usual. */
export async function startPgBouncer(databaseUrl) {
  const [folder, port] = [scratchFolder(), await freePort()];
  const target = new URL(databaseUrl);
  if (NOBODY.uid) chownSync(folder.path, NOBODY.uid, NOBODY.gid);
  const settings = [
    '[databases]',
    `pooled = host=127.0.0.1 port=${target.port} dbname=${target.pathname.slice(1)} user=test`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder.path, 'pgbouncer.ini'), settings.join('\n'));
  const child = spawn(findPgBouncer(), ['pgbouncer.ini'], { ...NOBODY, cwd: folder.path });
  await printed(child, 'process up');
  return {
    url: `postgres://test@127.0.0.1:${port}/pooled`,
    remove: () => end(child, 'SIGKILL').then(folder.remove),
  };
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
    async call(...command) {
      const client = new Redis(redis.url);
      return client.call(...command).finally(() => client.disconnect());
    },
    /** Each breaks it in one way, and gives what mends it. */
    faults: {
      async 'is killed'() {
        await redis.stop();
        return redis.start;
      },
      async 'is frozen'() {
        child.kill('SIGSTOP');
        return () => child.kill('SIGCONT');
      },
      async 'is out of memory'() {
        await redis.call('config', 'set', 'maxmemory', 1);
        return () => redis.call('config', 'set', 'maxmemory', 0);
      },
      async 'cannot write its snapshot'() {
        const obstacle = join(folder.path, 'dump.rdb');
        mkdirSync(obstacle);
        await redis.call('config', 'set', 'save', '3600 1');
        await redis.call('bgsave');
        return async () => {
          await redis.call('config', 'set', 'save', '');
          rmSync(obstacle, { recursive: true });
        };
      },
    },
    remove: () => redis.stop().then(folder.remove),
  };
  await redis.start();
  return redis;
}

export const DATABASES = [
  { name: 'SQLite', start: startSqlite, isInstalled: true },
  { name: 'PostgreSQL', start: startPostgres, isInstalled: !!findPostgres() },
];
