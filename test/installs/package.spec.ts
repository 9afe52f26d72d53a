import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { build } from 'vite';
import { projectRoot } from '../../scripts/setup.js';
import { bundledIn, noticedIn, NOTICES } from '../notices.ts';
import {
  createProject,
  manifest,
  pinned,
  REACT_19,
  readFixture,
  tarball,
  writeFiles,
} from './support/project.ts';
import { shell } from './support/shell.ts';
import { replayGuide } from './support/snippets.ts';
import { typecheck } from './support/typecheck.ts';

const SCRIPT_ENTRIES = Object.keys(manifest.exports)
  .filter((path) => !/\.(css|json)$/.test(path))
  .map((path) => manifest.name + path.slice(1));

test('publint has nothing to say', async () => {
  expect(await shell(projectRoot, `publint run '${tarball()}' --strict`)).toContain('All good!');
});

test('arethetypeswrong finds no problem', async () => {
  const options =
    '--profile esm-only --exclude-entrypoints style.css custom-elements.json --no-definitely-typed';
  const report = await shell(projectRoot, `attw '${tarball()}' ${options}`);
  // It also exits happily for a package with no types at all.
  for (const entry of SCRIPT_ENTRIES) expect(report).toContain(`"${entry}"`);
});

test.describe('the licences', () => {
  const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');
  const OWN = textOf(projectRoot, 'LICENSE');
  let unpacked: string;
  test.beforeAll(async () => {
    unpacked = mkdtempSync(join(process.env.INSTALLS_FOLDER, 'unpacked-'));
    await shell(unpacked, `tar -xzf '${tarball()}' --strip-components 1`);
  });

  test('of all that the library bundles are in its tarball', () => {
    const dist = join(unpacked, 'dist');
    expect(noticedIn(dist)).toEqual(bundledIn(dist, join(dist, 'locales')));
    expect(noticedIn(dist)).toContain('@scure/base');
    expect(textOf(unpacked, 'LICENSE')).toBe(OWN);
  });

  test('of all that the widget bundles are in its own folder', () => {
    const widget = join(unpacked, 'dist/widget');
    expect(noticedIn(widget)).toEqual(bundledIn(widget));
    expect(noticedIn(widget)).toEqual(expect.arrayContaining(['preact', 'three']));
    expect(textOf(widget, 'LICENSE')).toBe(OWN);
  });

  test('of all that the demo bundles are on its site, and the widget’s are in its zip', async () => {
    const site = join(unpacked, 'site');
    await build({
      root: join(process.env.INSTALLS_FOLDER, 'repository/demo'),
      logLevel: 'error',
      build: {
        outDir: site,
        sourcemap: true,
        // With their sources, the maps would be too large for the service worker to store.
        rolldownOptions: { output: { sourcemapExcludeSources: true } },
      },
    });
    expect(noticedIn(site)).toEqual(bundledIn(site, join(site, 'assets')));
    expect(noticedIn(site)).toEqual(expect.arrayContaining(['react', 'workbox-core']));
    expect(textOf(site, 'LICENSE')).toBe(OWN);

    const zip = unzipSync(readFileSync(join(site, 'arkapong-widget.zip')));
    for (const name of ['LICENSE', NOTICES])
      expect(Buffer.from(zip[`arkapong/${name}`]).toString()).toBe(
        textOf(unpacked, 'dist/widget', name),
      );
  });
});

test.describe('with React', () => {
  let folder: string;
  test.beforeAll(async () => {
    folder = await createProject({ ...REACT_19, ...pinned('typescript') });
  });

  for (const entry of SCRIPT_ENTRIES) {
    test(`${entry} imports in bare Node without a word`, async () => {
      expect(await shell(folder, `node --input-type=module -e "import '${entry}'"`)).toBe('');
    });
  }

  test('a consumer type-checks under Node’s module resolution', async () => {
    writeFiles(folder, { 'react.tsx': readFixture('consumers/react.tsx') });
    expect(await typecheck(folder, 'react.tsx', 'nodenext')).toBe('');
  });
});

test('consumers of the widget and the engine type-check without React’s types', async () => {
  const folder = await createProject(pinned('typescript'));
  expect(existsSync(join(folder, 'node_modules/@types/react'))).toBe(false);
  writeFiles(folder, {
    'widget.ts': readFixture('consumers/widget.ts'),
    'engine.ts': readFixture('consumers/engine.ts'),
  });
  expect(await typecheck(folder, 'widget.ts engine.ts', 'nodenext')).toBe('');
  expect(await typecheck(folder, 'widget.ts engine.ts', 'preserve')).toBe('');
});

test('the manual’s replay snippets run where React is not installed', async () => {
  const folder = await createProject({});
  writeFiles(folder, {
    'record.mjs': `${replayGuide.record}\nglobalThis.replay = text;`,
    'check.mjs': `import './record.mjs';\n${replayGuide.check}\nconsole.log(score + ' ' + over);`,
  });
  expect(await shell(folder, 'node check.mjs')).toMatch(/^[1-9]\d* true\n$/);
});

test('the engine runs where React is not installed', async () => {
  const folder = await createProject({});
  expect(existsSync(join(folder, 'node_modules/react'))).toBe(false);
  const script = `import { arkapong } from 'arkapong/engine'; console.log(arkapong.create().lives + '')`;
  expect((await shell(folder, `node --input-type=module -e "${script}"`)).trim()).toBe('3');
});
