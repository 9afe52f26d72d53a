import {
  BRICK_SIDE,
  BRICKS,
  EMPTY,
  GRID_COLUMNS,
  GRID_ROWS,
} from '../../../../game/arkapong/campaign/legend.js';
import {
  checkLimits,
  isSetting,
  parseLevels,
  readLevel,
} from '../../../../game/arkapong/campaign/parse.js';
import { LEVEL_PROBLEMS, levelError } from '../../../../game/arkapong/campaign/problems.js';
import { splitLines, TextError, type Line, type Problem } from '../../../../game/core/text.js';
import { strayCell } from '../../edits.js';
import type { EditorFormat, Page } from '../../format.js';
import { drawBrick } from '../../../../components/games/arkapong/campaign/drawBricks.js';
import { CAMPAIGN_MESSAGES } from '../../../../components/games/arkapong/campaign/messages.js';
import { BRICK_EDITOR_MESSAGES } from './messages.js';

const SAMPLE = `....xx...xx....
...xxxx.xxxx...
...xxxx*xxxm...
...xx+xxxxxx...
....xxxxxxw....
.....xxxxx.....
......xlx......
.......x.......`;

/** The campaign's own name for a brick, unless the palette must tell several apart. */
function nameOf(character: string): string {
  const { kind, strength, shade, capsule } = BRICKS[character] ?? { kind: 'empty' };
  const own = `editor.${kind}${(kind === 'tough' ? strength : shade) || ''}`;
  return own in BRICK_EDITOR_MESSAGES ? own : `arkapong.${capsule ?? kind}`;
}

function pageOf(all: readonly Line[], lastLine: number): Page {
  const lines = all.filter((line) => !isSetting(line));
  const typed = lines.map(({ text }) =>
    Array.from(text.toLowerCase().replaceAll('…', '...'), (cell) =>
      cell === EMPTY || BRICKS[cell] ? cell : strayCell(cell),
    ).join(''),
  );
  // What does not fit the grid is shown too, so that painting loses none of it.
  const [columns, count] = [
    Math.max(GRID_COLUMNS, ...typed.map((row) => row.length)),
    Math.max(GRID_ROWS, typed.length),
  ];
  const offset = Math.floor((count - typed.length) / 2);
  const rows = Array.from({ length: count }, (_, row) =>
    (typed[row - offset] ?? '').padEnd(columns, EMPTY),
  );
  return { rows, lines, offset, lastLine };
}

/** A text that is far from a level would make a grid too large to draw. */
const MAX_SHOWN = 40;

function pagesOf(text: string): Page[] {
  const levels = checkLimits(text);
  for (const lines of levels) {
    const misfit = lines.find(({ text }, row) => row >= MAX_SHOWN || text.length > MAX_SHOWN);
    const size = { columns: GRID_COLUMNS, rows: GRID_ROWS };
    if (misfit) throw new TextError('levels', levelError('levels.tooLarge', size));
  }
  return levels.length > 0
    ? levels.map((lines) => pageOf(lines, lines.at(-1)?.number ?? 0))
    : [pageOf([], splitLines(text).length)];
}

function problemsOf(read: () => unknown): Problem[] {
  try {
    read();
    return [];
  } catch (error) {
    if (error instanceof TextError) return [error.problem];
    throw error;
  }
}

export const format: EditorFormat = {
  game: 'arkapong',
  prop: 'levels',
  mode: 'campaign',
  sample: SAMPLE,
  tools: [...'o.x+23#*|y~@&%wmsfclbenq'].map((character) => [character, nameOf(character)]),
  newPage: '\n---\n.......o',
  messages: { ...CAMPAIGN_MESSAGES, ...LEVEL_PROBLEMS, ...BRICK_EDITOR_MESSAGES },
  pagesOf,
  // The first problem of each level.
  check(text) {
    const levels = checkLimits(text);
    return levels.length > 0
      ? levels.flatMap((lines) => problemsOf(() => readLevel(lines)))
      : problemsOf(() => parseLevels(text));
  },
  paint(brush, rows) {
    rows.forEach((row, y) =>
      [...row].forEach((character, x) => {
        const spec = BRICKS[character];
        const box = { x: 0, y: 0, width: BRICK_SIDE, height: BRICK_SIDE };
        if (spec)
          brush.at(x, y, 1 / BRICK_SIDE, () =>
            drawBrick(brush, { ...spec, ...box, hitsLeft: spec.strength }, 1),
          );
        else if (character !== EMPTY) brush.write('?', x + 0.5, y + 0.5, 0.8, 'red');
      }),
    );
  },
};
