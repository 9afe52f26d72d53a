/** Finds PostgreSQL and Redis, which the server's tests start for themselves. */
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

/** By their Debian packages. */
export const missingDatabases = () =>
  [!findPostgres() && 'postgresql', !findRedis() && 'redis-server'].filter(Boolean);

export function installDatabases() {
  const missing = missingDatabases();
  if (missing.length === 0) return;
  if (!canInstallFromDebian())
    throw new Error(`Install ${missing.join(' and ')}, from Debian or conda-forge.`);
  installFromDebian(...missing);
}
