/** Finds the programs that the server's tests start for themselves. */
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { canInstallFromDebian, findOnPath, installFromDebian } from './setup.js';

/** Debian keeps the server's programs off PATH, in a folder for each version. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs, if it is installed. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const debian = versions.map((version) => join(DEBIAN_FOLDER, version, 'bin/initdb'));
  const initdb = findOnPath('initdb') ?? debian.findLast(existsSync);
  return initdb && dirname(realpathSync(initdb));
}

export const findRedis = () => findOnPath('redis-server');

export const findNginx = () => findOnPath('nginx', '/usr/sbin/nginx');
export const findPgBouncer = () => findOnPath('pgbouncer', '/usr/sbin/pgbouncer');
export const findOpenSsl = () => findOnPath('openssl');
/** It gives a running process a limit on its files' size, which to it is a full disk. */
export const findPrlimit = () => findOnPath('prlimit');

/** By their Debian packages. */
const FINDERS = {
  postgresql: findPostgres,
  'redis-server': findRedis,
  pgbouncer: findPgBouncer,
  nginx: findNginx,
  openssl: findOpenSsl,
  curl: () => findOnPath('curl'),
  sqlite3: () => findOnPath('sqlite3'),
  'util-linux': findPrlimit,
};

const missingPrograms = () => Object.keys(FINDERS).filter((name) => !FINDERS[name]());

export function installPrograms() {
  const missing = missingPrograms();
  if (missing.length === 0) return;
  if (!canInstallFromDebian())
    throw new Error(`Install ${missing.join(' and ')}, from Debian or conda-forge.`);
  installFromDebian(...missing);
}
