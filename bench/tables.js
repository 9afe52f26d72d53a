/** What the tables of modelled games share. */
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

export const DIFFICULTIES = ['easy', 'normal', 'hard'];

export const seedsFor = (count) => Array.from({ length: count }, (_, index) => 1000 + index);

export const share = (games, isSo) =>
  `${Math.round((100 * games.filter(isSo).length) / games.length)}%`;

/** For what the package does not export. `path` is from `src`. It is bundled, so that it runs at full speed. */
export async function importSource(path) {
  const outDir = `build/bench-source/${path.replace(/\W/g, '-')}`;
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: `src/${path}`,
      outDir,
      rolldownOptions: { output: { entryFileNames: 'index.js' } },
    },
  });
  return import(pathToFileURL(`${outDir}/index.js`));
}

export function playOut(rules, setup, play, isDone = () => false) {
  let state = rules.create(setup);
  while (!state.over && !isDone(state)) state = rules.step(state, play(state));
  return state;
}

export function printTable(heading, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(['', line(heading), line(heading.map(() => '---')), ...rows.map(line)].join('\n'));
}
