/** What the editor needs to know of a game's levels. Each is in `games/<id>/format.ts`. */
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
  /** For a grid that can be resized: its least and most cells a side, and what fills the place of a moved character. */
  readonly resizing?: { readonly min: number; readonly max: number; readonly floor: string };
  /** The text that adds a page, in a format that has several. */
  readonly newPage?: string;
  readonly messages: Readonly<Record<string, string>>;
  /** Throws a `TextError` if the text is past the limits. Any other text can be shown and fixed. */
  pagesOf(text: string): Page[];
  check(text: string): Problem[];
  /** Draws a grid from the origin, one unit to a cell. */
  paint(brush: Brush, rows: Rows): void;
}

const FOUND = import.meta.glob<EditorFormat>('./games/*/format.ts', {
  eager: true,
  import: 'format',
});

export const FORMATS: readonly EditorFormat[] = Object.values(FOUND);
