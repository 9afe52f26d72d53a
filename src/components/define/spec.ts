/** What `defineGame` takes, and its checks. docs/guides/own-game.md explains each field. */
import type { KeyMap } from '../../devices/keys.js';
import type { Palette } from '../../devices/palette.js';
import type { Sound } from '../../devices/sound/synth.js';
import type { Tune } from '../../devices/sound/tune.js';
import {
  checkEntries,
  checkFields,
  checkText,
  checkWholeNumber,
  refuse,
} from '../../game/core/check.js';
import type { GameRules } from '../../game/core/gameRules.js';
import type { GameState } from '../../game/core/rules.js';
import type { Messages } from '../../store/config/translate.js';

export interface ArenaSize {
  readonly columns: number;
  readonly rows: number;
}

/** A game that draws itself on a canvas, and is played with buttons. */
export interface GameSpec<State extends GameState = GameState, Input = unknown> {
  /** From `defineRules`. */
  rules: GameRules<State, Input>;
  title: string;
  /** The goal, in a sentence or two. It is shown on the title screen and in Help. */
  help: string;
  /** The arena, in cells. */
  size: ArenaSize;
  /** Draws a state on a canvas that has been cleared. One unit is one cell. */
  draw(context: CanvasRenderingContext2D, state: State, palette: Palette): void;
  /** Key codes for any of its actions, in place of the defaults. */
  keys?: KeyMap;
  /** A sound for each type of event in the state's `events`. */
  sounds?: Readonly<Record<string, Sound>>;
  music?: Tune;
  /** Draws its picture in the arcade, as `draw` does. The first state, if left out. */
  poster?(context: CanvasRenderingContext2D, palette: Palette): void;
  /** A title and a line for each of the rules' further modes. */
  modes?: Readonly<Record<string, { title: string; help: string }>>;
  /** Replaces or adds English text, by the names of its messages. */
  messages?: Messages;
}

// prettier-ignore
const FIELDS = ['rules', 'title', 'help', 'size', 'draw', 'keys', 'sounds', 'music', 'poster', 'modes', 'messages'];
const MAX_CELLS = 10_000;

function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, value, 'a function');
}

function checkWords(name: string, value: unknown): void {
  if (!checkText(name, value).trim()) refuse(name, value, 'some words');
}

/** Throws an error that names the first bad field and what is allowed. */
export function checkSpec(spec: GameSpec): void {
  checkFields('the definition', spec, FIELDS);
  const { rules, size, poster, music, sounds = {}, modes = {}, messages = {} } = spec;
  if (!rules?.codec || !rules.actions) refuse('rules', rules, 'what defineRules returns');
  checkWords('title', spec.title);
  checkWords('help', spec.help);
  checkFields('size', size, ['columns', 'rows']);
  checkWholeNumber('size.columns', size.columns, 1, MAX_CELLS);
  checkWholeNumber('size.rows', size.rows, 1, MAX_CELLS);
  checkFunction('draw', spec.draw);
  if (poster !== undefined) checkFunction('poster', poster);
  if (music !== undefined) {
    checkWholeNumber('music.beatsPerMinute', music.beatsPerMinute, 30, 300);
    checkWholeNumber('music.key', music.key, 24, 96);
    checkWords('music.chords', music.chords);
    checkText('music.melody', music.melody);
  }
  for (const [type, sound] of checkEntries('sounds', sounds))
    if (!Array.isArray(sound)) refuse(`sounds.${type}`, sound, 'what blip or jingle returns');
  checkFields('modes', modes, Object.keys(rules.modes));
  for (const name of Object.keys(rules.modes)) {
    checkWords(`modes.${name}.title`, modes[name]?.title);
    checkWords(`modes.${name}.help`, modes[name]?.help);
  }
  for (const [name, text] of checkEntries('messages', messages))
    checkText(`messages.${name}`, text);
}
