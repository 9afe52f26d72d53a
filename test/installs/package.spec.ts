import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { projectRoot } from '../../scripts/setup.js';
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
