/** Adds, removes and reorders the levels of a text, and changes their settings. */
import { LIMITS, sectionsOf, VERSION_2 } from '../../../../game/arkapong/campaign/sections.js';
import {
  MAX_TITLE_LENGTH,
  NUMBER_SETTINGS,
  readSettings,
  splitSetting,
} from '../../../../game/arkapong/campaign/settings.js';
import { splitLines } from '../../../../game/core/text.js';
import type { Choices, LevelSet } from '../../format.js';
import { asVersion2 } from './pages.js';

const upTo = (count: number, labelOf: (number: number) => string | number): Choices =>
  Array.from({ length: count }, (_, index) => [String(index + 1), labelOf(index + 1)]);

export const set: LevelSet = {
  most: LIMITS[2].levels,
  blank: '.......o',
  settings: [
    { name: 'title', maxLength: MAX_TITLE_LENGTH },
    { name: 'author', maxLength: MAX_TITLE_LENGTH },
    {
      name: 'upright',
      choices: [
        ['', 'editor.paddle.right'],
        ['yes', 'editor.paddle.bottom'],
      ],
    },
    {
      name: 'world',
      choices: [
        ['', 'editor.usual'],
        ...upTo(NUMBER_SETTINGS.world, (world) => `campaign.world.${world}`),
      ],
    },
    { name: 'boss', choices: [['', 'editor.none'], ...upTo(NUMBER_SETTINGS.boss, (rank) => rank)] },
    { name: 'par', max: NUMBER_SETTINGS.par },
  ],

  change(text, change) {
    const sections = sectionsOf(text);
    const levels = change(
      sections.map(({ lines }) =>
        lines.flatMap((line) => (VERSION_2.test(line.text) ? [] : line.text)).join('\n'),
      ),
    );
    const joined = levels.join('\n---\n');
    return sections[0]?.version === 2 || levels.length > LIMITS[1].levels
      ? asVersion2(joined)
      : joined;
  },

  settingsOf(text, index) {
    const section = sectionsOf(text)[index];
    if (!section) return {};
    const upright = readSettings(section, []).upright ? 'yes' : '';
    return { ...Object.fromEntries(section.settings.map(splitSetting)), upright };
  },

  withSetting(text, index, name, value) {
    const { settings = [], lines = [] } = sectionsOf(text)[index] ?? {};
    const old = settings
      .filter((line) => splitSetting(line)[0] === name)
      .map(({ number }) => number);
    const place = old[0] ?? lines.find((line) => !VERSION_2.test(line.text))?.number ?? 1;
    const line = value.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').trim();
    const next = splitLines(text)
      .flatMap((kept, at) => [
        ...(at + 1 === place && line ? [`${name}: ${line}`] : []),
        ...(old.includes(at + 1) ? [] : [kept]),
      ])
      .join('\n');
    return line && !(name in NUMBER_SETTINGS) ? asVersion2(next) : next;
  },
};
