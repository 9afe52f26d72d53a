import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../../scripts/setup.js';
import { bundledIn, noticedIn, NOTICES } from '../../test/notices.js';

const folder = join(projectRoot, 'server');

test('the tarball has the project’s licence, and that of every package that is bundled', () => {
  const listing = execSync('npm pack --dry-run --json --ignore-scripts', { cwd: folder });
  const paths = JSON.parse(listing.toString())[0].files.map(({ path }) => path);
  expect(paths).toEqual(expect.arrayContaining(['LICENSE', `dist/${NOTICES}`]));

  const dist = join(folder, 'dist');
  expect(bundledIn(dist)).toContain('@scure/base');
  expect(noticedIn(dist)).toEqual(bundledIn(dist));
});
