/** What the editor needs to know of a game's levels. Each is in `games/<id>/format.ts`. */
import type { Point } from '../../game/core/geometry.js';
import type { Import, Legend } from '../../game/core/import/cells.js';
import type { Line, Problem } from '../../game/core/text.js';
import type { GameId } from '../../games.js';
import type { Brush } from '../../components/render/brush.js';

/** A grid, one character a cell. */
export type Rows = readonly string[];

/** One grid of a text. */
export interface Page {
  readonly rows: Rows;
  /** The lines that its rows came from. */
  readonly lines: readonly Line[];
  /** How many of the grid's rows lie above the first of those lines. */
  readonly offset: number;
  /** The number of the line after which more rows would go. */
  readonly lastLine: number;
  /** Where the player's paddle is, in a level of bricks. */
  readonly paddle?: 'right' | 'bottom';
}

/** One level, with the game that plays it. */
export interface Level {
  readonly game: string;
  readonly text: string;
  readonly name?: string;
}

/** A list to choose from: each value, with the name of its message or with a number. */
export type Choices = readonly (readonly [value: string, label: string | number])[];

/** One of a level's settings. Its label is the message `editor.setting.<name>`. */
export interface Setting {
  readonly name: string;
  /** Without `choices` it is typed: as text of this length, or a number up to this. */
  readonly choices?: Choices;
  readonly maxLength?: number;
  readonly max?: number;
}

/** For a format whose text has several levels. */
export interface LevelSet {
  readonly settings: readonly Setting[];
  readonly most: number;
  /** The text of a new level. */
  readonly blank: string;
  /** The text with its list of levels changed. */
  change(text: string, change: (levels: string[]) => string[]): string;
  settingsOf(text: string, index: number): Partial<Record<string, string>>;
  /** An empty value takes the setting out. */
  withSetting(text: string, index: number, name: string, value: string): string;
}

export interface EditorFormat {
  readonly game: GameId;
  /** The game's prop that takes the text. */
  readonly prop: string;
  /** The mode that plays it, unless that is the classic one. */
  readonly mode?: string;
  /** What a new draft starts as. */
  readonly sample: string;
  /** The name of each character's message, in the order of the palette. */
  readonly tools: readonly (readonly [character: string, name: string])[];
  /** Characters that appear only once in a grid: painting one moves it. */
  readonly single?: string;
  /** What fills the place of a tile that has moved away. */
  readonly floor: string;
  /** It has a wall around it, which resizing keeps. */
  readonly hasWall?: boolean;
  /** What a tile may have beside its kind, by name. The label is the message `editor.extra.<name>`. */
  readonly extras?: Readonly<Record<string, Choices>>;
  readonly set?: LevelSet;
  readonly messages: Readonly<Record<string, string>>;
  /** Throws a `TextError` if the text is past the limits. Any other text can be shown and fixed. */
  pagesOf(text: string): Page[];
  /** The text with one page's rows replaced. */
  withRows(text: string, index: number, rows: Rows): string;
  /** The least and the most cells of a page, across and down. */
  sizesOf(page: Page): { least: Point; most: number };
  /** The cell for a tile with those extras, and the tile of such a cell. */
  cellOf?(character: string, extras: Readonly<Record<string, string>>): string;
  tileOf?(cell: string): string;
  check(text: string): Problem[];
  /** Whether a text is in this format, though it may have problems. Any other is imported. */
  isOwn(text: string): boolean;
  /** How sure it is that a stranger's text is of this game, from 0 to 2. Throws on one that is no text. */
  claims(text: string): number;
  importText(text: string, legend?: Legend): Import;
  /** Draws a grid from the origin, one unit to a cell. */
  paint(brush: Brush, rows: Rows): void;
}

const FOUND = import.meta.glob<EditorFormat>('./games/*/format.ts', {
  eager: true,
  import: 'format',
});

export const FORMATS: readonly EditorFormat[] = Object.values(FOUND);

/** The format that a text is most likely of. */
export const formatFor = (text: string): EditorFormat =>
  FORMATS.map((format) => ({ format, claim: format.claims(text) })).reduce((best, each) =>
    each.claim > best.claim ? each : best,
  ).format;
