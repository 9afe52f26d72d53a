import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { DIRECTIONS } from '../../src/devices/keys.js';
import { placeholdersOf } from '../../src/game/core/template.js';
import { GAMES } from '../../src/games.js';
import { modeNames } from '../../src/store/session/modes.js';
import { keyOf } from '../../src/store/storage/keys.js';
import { PREFERENCE_NAMES } from '../../src/store/storage/preferences.js';
import { ATTRIBUTE_SETTINGS, attributeOf } from '../../src/widget/attributes.js';
import { ENGLISH } from '../english.ts';
import { describeTypes } from './describeTypes.ts';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));

const ENTRIES = Object.fromEntries(
  Object.entries(exports)
    .filter(([, target]) => target.types)
    .map(([path, { types }]) => [
      `arkapong${path.slice(1)}`,
      types.replace(/^.\/dist(.*)\.d\.ts$/, 'src$1.ts'),
    ]),
);

// A line that has been released may never go. After adding to the API: npx vitest run --project api -u
test('the public API is the one on record', async () => {
  const variables = readFileSync('src/components/styles/themes.css', 'utf8').match(
    /--arkapong-[\w-]+/g,
  );
  const element = readFileSync('src/widget/element.ts', 'utf8');
  const lines = [
    ...Object.keys(exports).map((path) => `entry arkapong${path.slice(1)}`),
    ...describeTypes(ENTRIES),
    ...ATTRIBUTE_SETTINGS.map((name) => `attribute ${attributeOf(name)}`),
    ...element.match(/(?<=@)(slot|csspart) [\w-]+/g),
    ...variables.map((name) => `variable ${name}`),
    ...Object.entries(ENGLISH).map(([name, text]) =>
      ['message', name, ...placeholdersOf(text).map((value) => `{${value}}`)].join(' '),
    ),
    ...[
      'scores',
      'settings',
      'modes',
      'finished',
      'replay:<id>',
      'save:<slot>',
      'draft:<game>',
    ].map((name) => `stored ${keyOf('<storageKey>', name)}`),
    ...PREFERENCE_NAMES.map((name) => `stored setting ${name}`),
  ];
  await expect(`${[...new Set(lines)].sort().join('\n')}\n`).toMatchFileSnapshot(
    '../../docs/reference/api-record.txt',
  );
});

test('the list has each game’s own actions', () => {
  expect(GAMES.map(({ actions }) => actions)).toEqual(
    games.map(({ input }) =>
      Object.keys(input.keys).filter((action) => !DIRECTIONS.includes(action)),
    ),
  );
});

test('the list has each game’s modes', () => {
  expect(GAMES.map(({ modes }) => ['classic', ...modes])).toEqual(games.map(modeNames));
});

test('the list has each game under its own id and title', () => {
  expect(GAMES.map(({ id, title }) => [id, title])).toEqual(
    games.map(({ id, text }) => [id, text.messages[`${id}.title`]]),
  );
});
