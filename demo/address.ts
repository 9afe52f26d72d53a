/** The choices as the query of an address, and back. */
import { optionsOn } from '../src/components/games/arkapong/toggles.js';
import { OPTION_NAMES, optionsWhere } from '../src/game/arkapong/options.js';
import {
  checkChoice,
  checkChoices,
  checkNumber,
  checkWholeNumber,
} from '../src/game/core/check.js';
import { DIFFICULTIES } from '../src/game/core/rules.js';
import { kindOfLink } from '../src/game/links.js';
import { gameInReplay } from '../src/game/replay/envelope.js';
import { ARCADE, GAMES } from '../src/games.js';
import { LANGUAGES } from '../src/locales/languages.js';
import { languageOf } from '../src/locales/load.js';
import { gameOfRoom } from '../src/online/roomCode.js';
import { LAYOUTS, LOCKS, THEMES } from '../src/store/types.js';
import {
  DEFAULTS,
  EXAMPLES,
  hasChoice,
  modesOf,
  PAGES,
  toPage,
  type Choices,
  type Page,
} from './choices.js';

/** Restated, since importing it would put Maze Chase in every visitor's first load. */
export const HIGHEST_LEVEL = 255;
const NO_OPTIONS = 'none';

const idsOf = <Id>(list: readonly { id: Id }[]): Id[] => list.map(({ id }) => id);

const readFlag = (text: string): boolean =>
  ['true', '1'].includes(checkChoice('flag', text || 'true', ['true', '1', 'false', '0']));

/** Each throws on a bad value. `game` comes first, since others depend on it. */
const READERS: { [Name in keyof Choices]: (text: string, game: Page['id']) => Choices[Name] } = {
  game: (text) => checkChoice('game', text, idsOf(PAGES)),
  play: (text) => checkChoice('play', text, idsOf(GAMES)),
  editor: readFlag,
  example: (text) => checkChoice('example', text, EXAMPLES),
  mode: (text, game) => checkChoice('mode', text, modesOf(game)),
  only: readFlag,
  theme: (text) => checkChoice('theme', text, THEMES),
  difficulty: (text) => checkChoice('difficulty', text, DIFFICULTIES),
  layout: (text) => checkChoice('layout', text, LAYOUTS),
  locked: (text) => checkChoices('locked', text, LOCKS),
  seed: (text) => (text ? checkNumber('seed', Number(text)) : null),
  options(text) {
    const on = checkChoices('options', text, [...OPTION_NAMES, NO_OPTIONS]);
    return optionsWhere((name) => on.includes(name));
  },
  level: (text) => checkWholeNumber('level', Number(text), 1, HIGHEST_LEVEL),
  players: (text) => checkWholeNumber('players', Number(text), 1, 3),
  code: (text) => checkChoice('code', text, ['react', 'html']),
  lang: (text) => checkChoice('lang', languageOf(text), LANGUAGES),
};

const NAMES = Object.keys(READERS) as (keyof Choices)[];

export interface Reading {
  /** The choices that the address makes. */
  named: Partial<Choices>;
  /** Its parts that make no sense, as they were written. */
  ignored: string[];
}

/** Names that are not ours, such as a campaign tracker's, are passed over in silence. */
function readQuery(search: string): Reading {
  const given = new Map(
    Array.from(new URLSearchParams(search), ([name, text]) => [name.toLowerCase(), text.trim()]),
  );
  const reading: Reading = { named: {}, ignored: [] };
  for (const name of NAMES.filter((name) => given.has(name))) {
    const [text = '', game = DEFAULTS.game] = [given.get(name), reading.named.game];
    try {
      if (!hasChoice(game, name)) throw new Error(`${game} has no ${name}.`);
      Object.assign(reading.named, { [name]: READERS[name](text, game) });
    } catch {
      reading.ignored.push(`${name}=${text}`.slice(0, 40));
    }
  }
  return reading;
}

export const replayIn = (hash: string): string | undefined =>
  kindOfLink(hash) === 'replay' ? hash : undefined;

export const roomIn = (hash: string): string | undefined =>
  kindOfLink(hash) === 'room' ? hash : undefined;

/** A replay, a room or a level after the `#` chooses its own page. */
function choicesOfLink(hash: string, page: Page['id']): Partial<Choices> {
  if (kindOfLink(hash) === 'level') return { editor: true };
  if (!replayIn(hash) && !roomIn(hash)) return {};
  const linked = replayIn(hash) ? gameInReplay(hash) : gameOfRoom(hash);
  // One that is not whole goes to the first game, which says what is wrong with it.
  const { id } = GAMES.find(({ id }) => id === linked) ?? GAMES[0];
  if (page === ARCADE.id) return { editor: false, play: id };
  return id === page || !linked ? { editor: false } : toPage(id);
}

export function readAddress({ search, hash }: Pick<URL, 'search' | 'hash'>): Reading {
  const { named, ignored } = readQuery(search);
  return { named: { ...named, ...choicesOfLink(hash, named.game ?? DEFAULTS.game) }, ignored };
}

/** One choice as the address has it. */
export const textOf = (choices: Choices, name: keyof Choices): string =>
  name === 'options' ? optionsOn(choices.options).join() || NO_OPTIONS : String(choices[name]);

/** It leaves out what is as usual. Every value has been checked, and needs no escaping but for a `+`. */
export function queryOf(choices: Choices): string {
  const parts = NAMES.filter((name) => textOf(choices, name) !== textOf(DEFAULTS, name)).map(
    (name) => (choices[name] === true ? name : `${name}=${textOf(choices, name).replace('+', '')}`),
  );
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}
