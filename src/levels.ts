/** Brings in other people's mazes and brick levels. It needs no DOM. */
import { check as checkLevels } from './game/arkapong/campaign/parse.js';
import { readForeignLevels } from './game/arkapong/import/index.js';
import type { Import, Legend } from './game/core/import/cells.js';
import { TextError, type Problem } from './game/core/text.js';
import { readForeignMaze } from './game/maze-chase/import/index.js';
import { check as checkMaze } from './game/maze-chase/read.js';

export interface ImportedLevels {
  /** In our own format, ready to play. */
  text: string;
  /** The tile that each of the file's characters or numbers became. */
  legend: Record<string, string>;
  /** What was changed or dropped, in English. */
  notes: string[];
}

function playable(
  name: string,
  { text, legend, notes }: Import,
  check: (text: string) => Problem[],
): ImportedLevels {
  const error = check(text).find(({ severity }) => severity === 'error');
  // Its line would be one of the new text, which the caller does not get.
  if (error) throw new TextError(name, { ...error, line: undefined });
  return { text, legend, notes: notes.map(({ message }) => message) };
}

/**
 * Finds a maze in a text, and adds any starts that it lacks. `legend` overrules the guess for the
 * characters that it names. Throws an error that says why there is no maze to play.
 *
 * @example
 * const { text } = importMaze(file, { '2': 'o' });
 */
export const importMaze = (text: string, legend?: Legend): ImportedLevels =>
  playable('maze', readForeignMaze(text, legend), checkMaze);

/** The same for levels of bricks, such as a set of LBreakout2's. */
export const importLevels = (text: string, legend?: Legend): ImportedLevels =>
  playable('levels', readForeignLevels(text, legend), checkLevels);
