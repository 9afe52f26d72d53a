/** Guesses what each symbol of a stranger's maze stands for. */
import type { Point } from '../../core/geometry.js';
import { commonest, countsOf, edgeOf, shareOf, type Cells } from '../../core/import/cells.js';
import { cheapest, squaredDistance } from '../grid.js';
import { CELLS } from '../parse.js';

/** Lines and blocks, which nobody uses for floor. */
const DRAWN_WALL = /^[#|\u2500-\u259f]$/;
const USUAL_DOTS = ['.', '·'];
const USUAL_PLAYERS = ['P', '@', 'S', 'p', 's'];
const USUAL_CHASERS = ['G', 'g'];
const MOST_PELLETS = 8;

function placesOf(grid: Cells): Map<string, Point[]> {
  const places = new Map<string, Point[]>();
  grid.forEach((row, y) =>
    row.forEach((symbol, x) =>
      (places.get(symbol) ?? places.set(symbol, []).get(symbol))?.push({ x, y }),
    ),
  );
  return places;
}

/** The share of `places` that lie in a square of four cells, all of which pass `test`. Corridors have none. */
export function shareInSquares(
  grid: Cells,
  places: readonly Point[],
  test: (square: (string | undefined)[]) => boolean,
): number {
  const isInSquare = ({ x, y }: Point): boolean =>
    [-1, 1].some((dx) =>
      [-1, 1].some((dy) =>
        test([grid[y]?.[x], grid[y]?.[x + dx], grid[y + dy]?.[x], grid[y + dy]?.[x + dx]]),
      ),
    );
  return places.filter(isInSquare).length / places.length;
}

/** The commonest symbol of the border, and any other that makes much of it or a corner of it. */
function borderWalls(grid: Cells): Set<string> {
  const edge = edgeOf(grid);
  const corners = [grid[0], grid.at(-1)].flatMap((row) => [row?.[0], row?.at(-1)]);
  const inside = grid.slice(1, -1).flatMap((row) => row.slice(1, -1));
  const main = commonest(edge);
  const floor = commonest(inside.filter((symbol) => symbol !== main && !DRAWN_WALL.test(symbol)));
  const isWall = (symbol: string): boolean =>
    DRAWN_WALL.test(symbol) ||
    (symbol !== floor &&
      (shareOf(edge, symbol) > 0.2 || (corners.includes(symbol) && shareOf(edge, main) < 0.7)));
  return new Set([main as string, ...[...new Set(grid.flat())].filter(isWall)]);
}

/** Of the symbols that come once, the player's is the usual letter, or else the farthest from the rest. */
function playerAmong(singles: Map<string, Point>): string | undefined {
  const company = (symbol: string): number =>
    [...singles.values()].reduce(
      (sum, other) => sum - squaredDistance(other, singles.get(symbol) as Point),
      0,
    );
  const candidates = [...singles.keys()].filter((symbol) => !USUAL_CHASERS.includes(symbol));
  return USUAL_PLAYERS.find((symbol) => singles.has(symbol)) ?? cheapest(candidates, company);
}

export function proposeLegend(grid: Cells): Map<string, string> {
  const places = placesOf(grid);
  const walls = borderWalls(grid);
  const floors = grid.flat().filter((symbol) => !walls.has(symbol));
  const dots = USUAL_DOTS.find((symbol) => shareOf(floors, symbol) > 0.15) ?? commonest(floors);
  const once = [...countsOf(floors)].filter(([symbol, count]) => count === 1 && symbol !== dots);
  const singles = new Map(once.map(([symbol]) => [symbol, places.get(symbol)?.[0] as Point]));
  const player = playerAmong(singles);
  const isOurs = dots === '.' && (walls.has('#') || walls.has('%'));

  function tileOf(symbol: string, all: Point[]): string {
    if (walls.has(symbol)) return '#';
    if (symbol === dots) return '.';
    if (symbol === player) return 'P';
    const own = isOurs && CELLS[symbol.toLowerCase()];
    if (own && own !== 'P') return own;
    if (USUAL_CHASERS.includes(symbol) || (singles.has(symbol) && /^[\p{L}\d]/u.test(symbol)))
      return 'G';
    // As floor, a wall's piece would make the corridors beside it two cells wide.
    const widens = (square: unknown[]): boolean =>
      square.includes(dots) && square.every((cell) => cell === dots || cell === symbol);
    const [first, last] = [all[0] as Point, all.at(-1) as Point];
    const isSpread = squaredDistance(first, last) > (grid.length * grid.length) / 9;
    if (symbol !== ' ' && all.length > 4 && shareInSquares(grid, all, widens) > 0.5) return '#';
    return all.length <= MOST_PELLETS &&
      isSpread &&
      symbol !== ' ' &&
      !edgeOf(grid).includes(symbol)
      ? 'o'
      : '_';
  }

  return new Map([...places].map(([symbol, all]) => [symbol, tileOf(symbol, all)]));
}
