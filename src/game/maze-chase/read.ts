/** Reads a maze as people paste and save it, and says all that is wrong with it. */
import { checkText } from '../core/check.js';
import { placeAt, TextError, type Line, type Problem } from '../core/text.js';
import { errorsOf, warningsOf, type Fault } from './faults.js';
import { raggedRows, readGrid, spacedLines, trimmedLines } from './parse.js';
import { mazeError } from './problems.js';
import { survey, type Survey } from './survey.js';
import { mistakenWalls } from './walls.js';

const MAX_PROBLEMS = 100;

interface Attempt {
  readonly maze: Survey;
  readonly lines: readonly Line[];
  readonly errors: readonly Problem[];
  /** The floor runs out at an edge, and no stray character explains that. */
  readonly hasLeak: boolean;
}

function place(
  { maze, lines }: Pick<Attempt, 'maze' | 'lines'>,
  { tile, problem }: Fault,
): Problem {
  const line = tile === undefined ? undefined : lines[Math.floor(tile / maze.columns)];
  return line ? placeAt(line, (tile as number) % maze.columns, problem) : problem;
}

function attempt(lines: readonly Line[]): Attempt {
  const reading = readGrid(lines);
  const maze = survey(reading);
  const faults = errorsOf(maze);
  const errors = [...reading.problems, ...faults.map((fault) => place({ maze, lines }, fault))];
  return {
    maze,
    lines,
    errors,
    hasLeak: reading.problems.length === 0 && faults.some(({ isLeak }) => isLeak),
  };
}

/**
 * The rows, each trimmed, if they make a maze. Otherwise the spaces at their ends are tiles. If neither
 * works, it returns the reading with fewer problems. Throws on a text that is empty or past the limits.
 */
export function readMaze(text: string): Attempt {
  const lines = trimmedLines(text);
  if (lines.length === 0) throw new TextError('maze', mazeError('maze.empty'));
  const ragged = raggedRows(lines);
  const trimmed = ragged.length === 0 ? attempt(lines) : undefined;
  if (trimmed?.errors.length === 0) return trimmed;

  const withSpaces = spacedLines(text, lines);
  const spaced = attempt(withSpaces ?? lines);
  if (trimmed) return spaced.errors.length < trimmed.errors.length ? spaced : trimmed;
  // A row that is a tile out makes the floor run out all along an edge. It is the row that is to blame.
  const misfits = raggedRows(spaced.lines);
  const isMisfit =
    spaced.hasLeak && misfits.length <= ragged.length && misfits.length <= lines.length / 4;
  return isMisfit ? { ...spaced, errors: [...misfits, ...spaced.errors] } : spaced;
}

/** Throws an error that names the first fault, with its line and column. */
export function surveyOf(text: unknown): Survey {
  const { maze, errors } = readMaze(checkText('maze', text));
  if (errors[0]) throw new TextError('maze', errors[0]);
  return maze;
}

/** Separate from `readMaze`, since saves and replays may have a maze that this refuses. */
export function checkWalls(text: unknown): void {
  const problem = mistakenWalls(trimmedLines(checkText('maze', text)));
  if (problem) throw new TextError('maze', problem);
}

export function check(text: string): Problem[] {
  try {
    checkWalls(text);
    const read = readMaze(text);
    const warnings = (): Problem[] =>
      warningsOf(read.maze).map((fault) => ({ ...place(read, fault), severity: 'warning' }));
    return (read.errors.length > 0 ? read.errors : warnings()).slice(0, MAX_PROBLEMS);
  } catch (error) {
    if (error instanceof TextError) return [error.problem];
    throw error;
  }
}
