import { splitLines } from '../../../../game/core/text.js';
import { looksLikeMaze, readForeignMaze } from '../../../../game/maze-chase/import/index.js';
import { CELLS, MAX_SIDE, trimmedLines } from '../../../../game/maze-chase/parse.js';
import { MAZE_PROBLEMS } from '../../../../game/maze-chase/problems.js';
import { check, readMaze } from '../../../../game/maze-chase/read.js';
import { ROLES } from '../../../../game/maze-chase/world.js';
import { strayCell, withRows } from '../../edits.js';
import type { EditorFormat, Page } from '../../format.js';
import {
  DOT_RADIUS,
  drawBat,
  drawFirefly,
  drawPellet,
} from '../../../../components/games/maze-chase/drawCharacters.js';
import { drawWalls, forEachCell } from '../../../../components/games/maze-chase/drawMaze.js';
import { MAZE_EDITOR_MESSAGES } from './messages.js';

const SAMPLE = `#############
#o....#....o#
#.###.#.###.#
#...........#
#.#.##-##.#.#
_.#.#HHH#.#._
#.#.#####.#.#
#...........#
#.###.#.###.#
#o....P....o#
#############`;

/** What an empty text shows, to be drawn on. */
const BLANK = ['#####', '#___#', '#___#', '#___#', '#####'];

/** The problems of a maze that is in another alphabet, or that leaves its starts to its own program. */
const FOREIGN = /^maze\.(stray$|noWalls|noPlayer|noDots|too)/;

function pagesOf(text: string): Page[] {
  if (trimmedLines(text).length === 0) {
    return [{ rows: BLANK, lines: [], offset: 0, lastLine: splitLines(text).length }];
  }
  const { lines, maze } = readMaze(text);
  const rows = lines.map(({ text }) =>
    Array.from(text, (character) => CELLS[character.toLowerCase()] ?? strayCell(character))
      .join('')
      .padEnd(maze.columns, '_'),
  );
  return [{ rows, lines, offset: 0, lastLine: lines.at(-1)?.number ?? 0 }];
}

export const format: EditorFormat = {
  game: 'maze-chase',
  prop: 'maze',
  sample: SAMPLE,
  tools: [
    ['#', 'editor.wall'],
    ['.', 'editor.dot'],
    ['o', 'editor.pellet'],
    ['_', 'editor.floor'],
    ['P', 'editor.player'],
    ['G', 'editor.chaser'],
    ['H', 'editor.house'],
    ['-', 'editor.door'],
  ],
  single: 'P',
  floor: '_',
  hasWall: true,
  messages: { ...MAZE_PROBLEMS, ...MAZE_EDITOR_MESSAGES },
  pagesOf,
  withRows: (text, _, rows) => withRows(text, pagesOf(text)[0] as Page, rows),
  sizesOf: () => ({ least: { x: 3, y: 3 }, most: MAX_SIDE }),
  check,
  isOwn: (text) => !check(text).some(({ wording }) => FOREIGN.test(wording?.name ?? '')),
  claims: (text) => (looksLikeMaze(text) ? 2 : 0),
  importText: readForeignMaze,
  paint(brush, rows) {
    drawWalls(
      brush,
      { columns: rows[0]?.length ?? 0, rows: rows.length, cells: rows.join('') },
      'wall',
    );
    let bats = 0;
    forEachCell(rows, (cell, x, y) => {
      if (cell === '.') brush.disc(x, y, DOT_RADIUS, 'yellow');
      if (cell === 'o') drawPellet(brush, { x, y });
      if (cell === 'P') drawFirefly(brush, { x, y }, 'up', 1);
      if (cell === 'G')
        drawBat(
          brush,
          ROLES[bats++ % ROLES.length] ?? 'hunter',
          { x, y },
          'down',
          'normal',
          1,
          0.7,
        );
      if (cell === 'H')
        brush.fill('violet', 0.35, new Path2D(`M${x - 0.35} ${y + 0.35}v-.4l.35-.3.35.3v.4z`));
      if (!CELLS[cell.toLowerCase()]) brush.write('?', x, y, 0.8, 'red');
    });
  },
};
