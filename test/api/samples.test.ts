/** Every code sample of the manual is compiled, parsed or run. test/installs and the server's tests run more of them. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import postcss from 'postcss';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { arkapong, mazeChase } from '../../src/engine.ts';
import { ATTRIBUTE_SETTINGS, attributeOf } from '../../src/widget/attributes.ts';
import { DOCS, readPage, samplesIn, sampleWith } from '../manual.ts';

const SAMPLES = ['README.md', 'server/README.md', 'stories/Introduction.mdx', ...DOCS].flatMap(
  samplesIn,
);
const inLanguage = (...languages) => SAMPLES.filter(({ language }) => languages.includes(language));

/** Samples import the Snake's files, so they are compiled as if they lay beside them. */
const pathOf = (name) => resolve('examples/snake', name.replace(/[/ ]/g, '-'));

function problemsOf(files, more) {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const paths = {
    arkapong: [resolve('src/index.ts')],
    'arkapong/*': [resolve('src/*')],
    'arkapong-server': [resolve('server/dist/index.d.ts')],
    jose: [resolve('server/node_modules/jose/dist/types/index.d.ts')],
  };
  const given = { ...compilerOptions, paths, types: ['vite/client', 'node'], ...more };
  const { options } = ts.convertCompilerOptionsFromJson(given, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  host.fileExists = (path) => files.has(path) || ts.sys.fileExists(path);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()].flatMap((path) => {
    const source = program.getSourceFile(path);
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(({ messageText }) => `${path}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
  });
}

const filesOf = (samples) =>
  new Map(samples.map(({ name, language, code }) => [pathOf(`${name}.${language}`), code]));

test('no sample is in a language that goes unchecked', () => {
  const checked = ['ts', 'tsx', 'js', 'jsx', 'html', 'css', 'json', 'sh', 'text', 'http', 'nginx'];
  expect(SAMPLES.length).toBeGreaterThan(50);
  expect(SAMPLES.filter(({ language }) => !checked.includes(language))).toEqual([]);
});

test('the TypeScript compiles', () => {
  expect(problemsOf(filesOf(inLanguage('ts', 'tsx')))).toEqual([]);
});

test('the JavaScript agrees with the package’s types', () => {
  // The Snake's files are built and played by test/installs.
  const samples = inLanguage('js', 'jsx').filter(({ name }) => !name.includes('own-game'));
  const files = filesOf(samples)
    .set(pathOf('coins.js'), sampleWith('docs/reference/rules.md', 'A coin falls'))
    .set(pathOf('given.d.ts'), 'declare const replay: string;');
  expect(problemsOf(files, { allowJs: true, checkJs: true, strict: false })).toEqual([]);
});

test('each tag has only attributes that it takes', () => {
  const known = [...ATTRIBUTE_SETTINGS.map(attributeOf), 'style'];
  const tags = inLanguage('html').flatMap(
    ({ code }) => code.match(/(?<=<arkapong-\w+\s)[^>]+/g) ?? [],
  );
  const names = tags.flatMap((tag) =>
    tag
      .replace(/="[^"]*"/g, '')
      .trim()
      .split(/\s+/),
  );
  expect(names).toContain('server');
  expect(names.filter((name) => !known.includes(name))).toEqual([]);
});

test('the stylesheets parse, and set only variables that the games read', () => {
  const themes = readPage('src/components/styles/themes.css');
  const set = [];
  for (const { code } of inLanguage('css'))
    postcss.parse(code).walkDecls(/^--/, ({ prop }) => void set.push(prop));
  expect(set).toContain('--arkapong-accent');
  expect(set.filter((name) => !themes.includes(name))).toEqual([]);
});

test('the commands parse, and name only scripts that exist', () => {
  const commands = inLanguage('sh').map(({ code }) => code.replace(/<[\w ]+>/g, 'id'));
  execFileSync('bash', ['-n'], { input: commands.join('\n') });
  const scripts = ['package.json', 'examples/snake/package.json'].flatMap((path) =>
    Object.keys(JSON.parse(readPage(path)).scripts),
  );
  const named = ['README.md', 'CONTRIBUTING.md', ...DOCS].flatMap(
    (page) => readPage(page).match(/(?<=npm run )[\w:]+/g) ?? [],
  );
  expect(named.filter((name) => !scripts.includes(name))).toEqual([]);
});

test('the levels play, and the error is the one that a bad maze gets', () => {
  const [maze, error, ...levels] = samplesIn('docs/reference/level-text.md').map(
    ({ code }) => code,
  );
  const own = sampleWith('docs/guides/levels.md', 'const maze').split('`')[1];
  for (const text of [maze, own]) expect(mazeChase.check(text)).toEqual([]);
  expect(() => mazeChase.create({ maze: maze.replace('o....', 'o..z.') })).toThrow(error.trim());
  expect(levels.map(arkapong.check)).toEqual([[], []]);
});
