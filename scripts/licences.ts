/** What each build writes beside its code, so that whoever copies the folder has the licences too. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { projectRoot } from './setup.js';

/** For `build.license`. Vite's default is in a dot-folder, which packs and web servers may leave out. */
export const NOTICES = { fileName: 'THIRD-PARTY-LICENSES.md' };

/** Adds the project's own licence. */
export const ownLicence: Plugin = {
  name: 'own-licence',
  generateBundle() {
    const source = readFileSync(join(projectRoot, 'LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'LICENSE', source });
  },
};
