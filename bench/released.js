/** The last release, built from git's history, for measures that compare with it. */
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, run } from '../scripts/setup.js';

export const RELEASED = '9e2eafe';

/** Returns the folder of its build, from the project's root. It is built once. */
export function buildReleased() {
  const folder = `build/${RELEASED}`;
  if (!existsSync(join(projectRoot, folder, 'dist/widget'))) {
    mkdirSync(join(projectRoot, folder), { recursive: true });
    run(`git archive --output ${folder}/source.tar ${RELEASED}`);
    run(`tar -xf ${folder}/source.tar -C ${folder}`);
    // Its `prepare` script builds it.
    run(`npm ci --include=dev --prefix ${folder}`);
  }
  return `${folder}/dist`;
}

/** One of its entries, such as `engine`. */
export const importReleased = (entry) => import(`../${buildReleased()}/${entry}.js`);
