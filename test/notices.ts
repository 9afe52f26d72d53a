import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const NOTICES = 'THIRD-PARTY-LICENSES.md';

const LAST_PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)\//;

/** The packages that the source maps in these folders have code from. */
export function bundledIn(...folders: string[]) {
  const names = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.js.map'))
      .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).sources)
      .flatMap((source) => LAST_PACKAGE.exec(source)?.[1] ?? []),
  );
  return [...new Set(names)].sort();
}

/** The packages whose licence a folder's notices give in full, and not only by its name. */
export const noticedIn = (folder: string) =>
  readFileSync(join(folder, NOTICES), 'utf8')
    .split(/^## /m)
    .filter((section) => /copyright/i.test(section))
    .map((section) => section.split(' ')[0])
    .sort();
