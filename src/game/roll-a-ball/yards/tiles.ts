/** A yard's ground: a grid of tiles, and how high it is at any spot. */
import { clamp } from '../../core/geometry.js';
import type { Spot } from '../world.js';

export const TILE = 2.2;
/** From one floor to the next. A jump clears one, and not two. */
export const STOREY = 1.3;

/** A block with no bottom, by the middle of its top. The top may slope along one axis. */
export interface Block extends Spot {
  readonly y: number;
  readonly halfX: number;
  readonly halfZ: number;
  readonly slopeX: number;
  readonly slopeZ: number;
}

export interface Tile extends Block {
  readonly index: number;
  readonly column: number;
  readonly row: number;
  readonly ground: 'gap' | 'wall' | 'floor' | 'ramp' | 'ice';
  /** The second of its two characters. */
  readonly mark: string;
  /** The way that its boost pad points, if it has one. */
  readonly boost: Spot | undefined;
}

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly tiles: readonly Tile[];
}

export const DIRECTIONS = {
  '<': { x: -1, z: 0 },
  '>': { x: 1, z: 0 },
  '^': { x: 0, z: -1 },
  v: { x: 0, z: 1 },
} as const;

export const SIDES: readonly Spot[] = /* @__PURE__ */ Object.values(DIRECTIONS);
export const CORNERS: readonly Spot[] = [
  { x: -1, z: -1 },
  { x: 1, z: -1 },
  { x: -1, z: 1 },
  { x: 1, z: 1 },
];

export const topOf = (block: Block, { x, z }: Spot): number =>
  block.y + block.slopeX * (x - block.x) + block.slopeZ * (z - block.z);

/** Whether a ball is meant to roll there. */
export const isGround = (
  tile: Tile | undefined,
): tile is Tile & { ground: 'floor' | 'ramp' | 'ice' } =>
  !!tile && tile.ground !== 'gap' && tile.ground !== 'wall';

export const tileOf = ({ columns, tiles }: Grid, column: number, row: number): Tile | undefined =>
  column >= 0 && column < columns && row >= 0 ? tiles[row * columns + column] : undefined;

export const tileAt = (grid: Grid, { x, z }: Spot): Tile | undefined =>
  tileOf(grid, Math.floor(x / TILE + grid.columns / 2), Math.floor(z / TILE + grid.rows / 2));

/** The same, or for a spot off the map the nearest tile on it. */
export const tileNearest = (grid: Grid, { x, z }: Spot): Tile =>
  tileOf(
    grid,
    clamp(Math.floor(x / TILE + grid.columns / 2), 0, grid.columns - 1),
    clamp(Math.floor(z / TILE + grid.rows / 2), 0, grid.rows - 1),
  ) as Tile;

export const tileBeside = (grid: Grid, tile: Tile, way: Spot, steps = 1): Tile | undefined =>
  tileOf(grid, tile.column + way.x * steps, tile.row + way.z * steps);

/** The eight around it, as far as the grid goes. */
export const tilesAround = (grid: Grid, tile: Tile): Tile[] =>
  [...SIDES, ...CORNERS].flatMap((way) => tileBeside(grid, tile, way) ?? []);

const GROUNDS: Record<string, Tile['ground']> = {
  ' ': 'gap',
  '#': 'wall',
  '~': 'ice',
  '=': 'ramp',
  '|': 'ramp',
};

/** The yard's centre is that of its map. */
export function readGrid(map: string): Grid {
  const lines = map.split('\n').filter((line) => line.trim());
  const rows = lines.length;
  const columns = Math.ceil(Math.max(...lines.map((line) => line.length)) / 2);
  const groundAt = (column: number, row: number): string => lines[row]?.[2 * column] ?? ' ';
  const floorAt = (column: number, row: number): number =>
    STOREY * (Number(groundAt(column, row)) || 0);

  /** How far a ramp's end is, in tiles, and how high. */
  function endOf(column: number, row: number, { x, z }: Spot): [distance: number, y: number] {
    let steps = 1;
    while (groundAt(column + x * steps, row + z * steps) === groundAt(column, row)) steps++;
    return [steps - 0.5, floorAt(column + x * steps, row + z * steps)];
  }

  function surfaceAt(column: number, row: number): Pick<Block, 'y' | 'slopeX' | 'slopeZ'> {
    const ground = groundAt(column, row);
    if (GROUNDS[ground] !== 'ramp') return { y: floorAt(column, row), slopeX: 0, slopeZ: 0 };
    const isAcross = ground === '=';
    const [back, backY] = endOf(column, row, DIRECTIONS[isAcross ? '<' : '^']);
    const [ahead, aheadY] = endOf(column, row, DIRECTIONS[isAcross ? '>' : 'v']);
    const rise = (aheadY - backY) / (back + ahead);
    return {
      y: backY + rise * back,
      slopeX: isAcross ? rise / TILE : 0,
      slopeZ: isAcross ? 0 : rise / TILE,
    };
  }

  const tiles = Array.from({ length: columns * rows }, (_, index): Tile => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const mark = lines[row]?.[2 * column + 1] ?? ' ';
    return {
      index,
      column,
      row,
      x: (column + 0.5 - columns / 2) * TILE,
      z: (row + 0.5 - rows / 2) * TILE,
      halfX: TILE / 2,
      halfZ: TILE / 2,
      ...surfaceAt(column, row),
      ground: GROUNDS[groundAt(column, row)] ?? 'floor',
      mark,
      boost: DIRECTIONS[mark as keyof typeof DIRECTIONS],
    };
  });
  return { columns, rows, tiles };
}
