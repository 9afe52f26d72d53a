/** Between level text and the grids that the editor shows. */
import {
  BRICKS,
  EMPTY,
  FOUR_HITS,
  GRID_COLUMNS,
  GRID_ROWS,
  MAX_GRID_SIDE,
} from '../../../../game/arkapong/campaign/legend.js';
import { levelError } from '../../../../game/arkapong/campaign/problems.js';
import {
  sectionsOf,
  VERSION_2,
  type Section,
} from '../../../../game/arkapong/campaign/sections.js';
import { readSettings } from '../../../../game/arkapong/campaign/settings.js';
import { gridLines } from '../../../../game/arkapong/import/write.js';
import type { Point } from '../../../../game/core/geometry.js';
import { splitLines, TextError, type Line } from '../../../../game/core/text.js';
import { strayCell, widthOf, withRows as replaceRows } from '../../edits.js';
import type { Page, Rows } from '../../format.js';
import { pack, unpack } from './cells.js';

/** A text that is far from a level would make a grid too large to draw. */
const MAX_SHOWN = 40;
const NO_SECTION: Section = { version: 1, lines: [], settings: [], grids: { bricks: [] } };

export const leastSize = ({ paddle }: Pick<Page, 'paddle'>): Point =>
  paddle === 'bottom' ? { x: GRID_ROWS, y: GRID_COLUMNS } : { x: GRID_COLUMNS, y: GRID_ROWS };

const charactersOf = (line?: Line): string[] => [
  ...(line?.text ?? '').toLowerCase().replaceAll('…', '...'),
];

function typedRows({ grids }: Section): string[] {
  return grids.bricks.map((line, y) => {
    const [colours, capsules, tricks] = [grids.colours, grids.capsules, grids.tricks].map((layer) =>
      charactersOf(layer?.[y]),
    );
    return charactersOf(line)
      .map((brick, x) =>
        BRICKS[brick]
          ? pack({ brick, colours: colours?.[x], capsules: capsules?.[x], tricks: tricks?.[x] })
          : strayCell(brick),
      )
      .join('');
  });
}

/** A small grid is filled out as the game would place it. What does not fit is shown too, so that painting loses none of it. */
function pageOf(section: Section, lastLine: number): Page {
  const paddle = readSettings(section, []).upright ? 'bottom' : 'right';
  const least = leastSize({ paddle });
  const lines = section.grids.bricks;
  const width = Math.max(0, ...lines.map((line) => charactersOf(line).length));
  const [columns, count] = [Math.max(least.x, width), Math.max(least.y, lines.length)];
  const [indent, offset] =
    paddle === 'bottom'
      ? [Math.ceil((columns - width) / 2), 0]
      : [0, Math.floor((count - lines.length) / 2)];
  let rows: Rows | undefined;
  return {
    ...{
      lines: lines.map((line) => ({ ...line, indent: line.indent - indent })),
      offset,
      lastLine,
      paddle,
    },
    // A set may have 500 levels, and only one is on show.
    get rows() {
      const typed = rows ? [] : typedRows(section);
      return (rows ??= Array.from({ length: count }, (_, y) =>
        (EMPTY.repeat(indent) + (typed[y - offset] ?? '')).padEnd(columns, EMPTY),
      ));
    },
  };
}

export function pagesOf(text: string): Page[] {
  const sections = sectionsOf(text);
  for (const { grids } of sections) {
    if (grids.bricks.some((line, row) => row >= MAX_SHOWN || line.text.length > MAX_SHOWN))
      throw new TextError(
        'levels',
        levelError('levels.tooLarge', { columns: MAX_GRID_SIDE, rows: MAX_GRID_SIDE }),
      );
  }
  return sections.length > 0
    ? sections.map((section) => pageOf(section, section.lines.at(-1)?.number ?? 0))
    : [pageOf(NO_SECTION, splitLines(text).length)];
}

export const asVersion2 = (text: string): string =>
  splitLines(text).some((line) => VERSION_2.test(line.trim())) ? text : `version: 2\n${text}`;

/** A text stays in version 1 until a level needs more. */
export function withRows(text: string, index: number, rows: Rows): string {
  const { lines: all, settings } = sectionsOf(text)[index] ?? NO_SECTION;
  const lines = all.filter((line) => !settings.includes(line));
  const written = gridLines(rows.map((row) => [...row].map(unpack)));
  const next = replaceRows(
    text,
    { lines, lastLine: all.at(-1)?.number ?? splitLines(text).length },
    written,
  );
  const fits =
    written.length <= GRID_ROWS &&
    widthOf(rows) <= GRID_COLUMNS &&
    !rows.join().includes(FOUR_HITS);
  return fits ? next : asVersion2(next);
}
