/** What the tables of modelled games share. */
import { runnerImport } from 'vite';

export const DIFFICULTIES = ['easy', 'normal', 'hard'];

export const seedsFor = (count) => Array.from({ length: count }, (_, index) => 1000 + index);

export const share = (games, isSo) =>
  `${Math.round((100 * games.filter(isSo).length) / games.length)}%`;

/** For what the package does not export. */
export const importSource = async (path) =>
  (await runnerImport(`./src/${path}`, { configFile: false })).module;

export function playOut(rules, setup, play, isDone = () => false) {
  let state = rules.create(setup);
  while (!state.over && !isDone(state)) state = rules.step(state, play(state));
  return state;
}

export function printTable(heading, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(['', line(heading), line(heading.map(() => '---')), ...rows.map(line)].join('\n'));
}
