/** The code that Storybook shows can be pasted, and between them the stories use all of the API. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { createServer } from 'vite';
import { expect, test } from 'vitest';
import { PACKAGE_ALIASES } from '../../scripts/aliases.ts';
import { GAMES } from '../../src/games.js';

const STORY_FILES = ts.sys.readDirectory('stories', ['.stories.tsx']);
const PARTS = ['ArenaGrid', 'InfoPanel', 'OptionsPanel', 'Toolbar'];

/** The stories' names, by all that makes one what it is. */
const alike = new Map<string, string[]>();

/** Each story's code, by the name of a file that would hold it. */
async function readShownCode(): Promise<Map<string, string>> {
  const vite = await createServer({
    configFile: false,
    resolve: { alias: PACKAGE_ALIASES },
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  const { codeOf } = await vite.ssrLoadModule('/stories/code/shownCode.tsx');
  const shown = new Map<string, string>();
  for (const path of STORY_FILES) {
    const { default: meta, ...stories } = await vite.ssrLoadModule(resolve(path));
    for (const [id, story] of Object.entries(stories)) {
      const args = { ...meta.args, ...story.args };
      const parameters = { ...meta.parameters, ...story.parameters };
      if (parameters.docs?.source?.language !== 'html')
        shown.set(resolve(`${path}.${id}.tsx`), codeOf({ id, args, parameters }));
      const { scene, presses = [] } = parameters;
      const { beforeEach, decorators, play } = story;
      const acts = /userEvent|dispatchEvent/.test(play) && play;
      const rendered = story.render?.length === 0 && story.render().type;
      const code = codeOf({ id: '', args, parameters });
      const parts = [code, args, scene, presses, beforeEach, rendered, decorators, acts];
      const key = JSON.stringify(parts, (_, part) =>
        typeof part === 'function' ? `${part}` : part,
      );
      alike.set(key, [...(alike.get(key) ?? []), `${meta.title} ${id}`]);
    }
  }
  await vite.close();
  return shown;
}

function compile(files: Map<string, string>): ts.Program {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const paths = { arkapong: [resolve('src/index.ts')], 'arkapong/*': [resolve('src/*')] };
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...compilerOptions, paths, noUnusedLocals: true },
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  return ts.createProgram([...files.keys()], options, host);
}

/** As `Arkapong.seed`, and for a text also as `Arkapong.mode="daily"`. */
function propsIn(node: ts.Node, found = new Set<string>()): Set<string> {
  if (ts.isJsxElement(node)) found.add(`${node.openingElement.tagName.getText()}.children`);
  if (ts.isJsxAttribute(node)) {
    const tag = node.parent.parent.tagName.getText();
    found.add(`${tag}.${node.name.getText()}`).add(`${tag}.${node.getText()}`);
  }
  node.forEachChild((child) => void propsIn(child, found));
  return found;
}

const shown = await readShownCode();
const program = compile(shown);
const sources = [...shown.keys()].map((path) => program.getSourceFile(path) as ts.SourceFile);
// Binding gives each node its parent.
program.getTypeChecker();
const used = new Set(sources.flatMap((source) => [...propsIn(source)]));

test('shown code compiles', () => {
  const problems = sources.flatMap((source) =>
    [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ messageText }) =>
        `${source.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    ),
  );
  expect(problems).toEqual([]);
});

test('shown code imports only React and the package’s own entries', () => {
  const { name: packageName, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const entries = Object.keys(exports).map((path) => path.replace('.', packageName));
  const imports = [...shown.values()].flatMap((code) => ts.preProcessFile(code).importedFiles);
  const foreign = imports
    .map(({ fileName }) => fileName)
    .filter((name) => !['react', ...entries].includes(name));
  expect(foreign).toEqual([]);
});

test('every prop of every component is in some story’s code', () => {
  const record = readFileSync('docs/reference/api-record.txt', 'utf8');
  const props = [...record.matchAll(/^type (\w+)Props\.(\w+)/gm)].flatMap(([, component, prop]) =>
    (component === 'Part' ? PARTS : [component]).map((name) => `${name}.${prop}`),
  );
  expect(props).toContain('Arkapong.seed');
  // What `Game` takes, every game and the arcade take in the same way, so one story shows it.
  const isShared = (prop) =>
    /^(Game|Arcade|MazeChase|RollABall)\./.test(prop) &&
    props.includes(prop.replace(/^\w+/, 'Game'));
  const isUsed = (prop) =>
    used.has(prop) || (isShared(prop) && used.has(prop.replace(/^\w+/, 'Arkapong')));
  expect(props.filter((prop) => !isUsed(prop))).toEqual([]);
});

test('no story only repeats another', () => {
  expect([...alike.values()].filter((names) => names.length > 1)).toEqual([]);
});

test('every mode of every game is in some story’s code', () => {
  const modes = GAMES.flatMap(({ component, modes }) =>
    ['classic', ...modes].map((mode) => `${component}.mode="${mode}"`),
  );
  expect(modes.filter((mode) => !used.has(mode))).toEqual([]);
});

// Storybook's build adds a page's description as `parameters`, over any that were only spread in.
test('every page writes out its own parameters', () => {
  const lacking = STORY_FILES.filter(
    (path) => !/^export default \{\n( .*\n)*? {2}parameters: \{/m.test(readFileSync(path, 'utf8')),
  );
  expect(lacking).toEqual([]);
});
