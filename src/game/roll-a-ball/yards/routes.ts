/** The cheapest way from every tile to a cube, for the autopilot. */
import { distanceTo, type Spot } from '../world.js';
import {
  CORNERS,
  isGround,
  SIDES,
  STOREY,
  TILE,
  tileAt,
  tileBeside,
  tilesAround,
  topOf,
  type Tile,
} from './tiles.js';
import type { Yard } from './yard.js';

/** A move from one tile to another: by rolling, by jumping up a step, or by jumping a gap. */
export interface Link {
  readonly from: Tile;
  readonly to: Tile;
  readonly way: Spot;
  readonly kind: 'roll' | 'climb' | 'leap';
  /** In units, with more for what is slow or risky. */
  readonly cost: number;
}

/** By tile: what the rest of the way costs, and its first link. */
export interface Route {
  readonly costs: readonly number[];
  readonly links: readonly (Link | undefined)[];
}

const SLACK = 0.05;
const JUMP_COSTS = { roll: 0, climb: 3, leap: 5 };
const RISK_COST = 0.8;
const PAD_CROSSING_COST = 12;
/** The widest gap to jump, in tiles, by whether the far side is lower, level or higher. */
const widestGap = (rise: number): number =>
  rise < -SLACK ? 3 : rise < SLACK ? 2 : rise < STOREY + SLACK ? 1 : 0;

export const isOpen = (
  tile: Tile | undefined,
): tile is Tile & { ground: 'floor' | 'ramp' | 'ice' } => isGround(tile) && tile.mark !== 'o';

const edgeOf = ({ x, z }: Tile, way: Spot, sign: number): Spot => ({
  x: x + (sign * way.x * TILE) / 2,
  z: z + (sign * way.z * TILE) / 2,
});

const riseOf = (from: Tile, to: Tile, way: Spot): number =>
  topOf(to, edgeOf(to, way, -1)) - topOf(from, edgeOf(from, way, 1));

function linkOf(yard: Yard, from: Tile, to: Tile, way: Spot, kind: Link['kind']): Link[] {
  const agreement = ({ boost }: Tile): number => (boost ? boost.x * way.x + boost.z * way.z : 1);
  if (agreement(from) <= 0 || agreement(to) < 0) return [];
  const risk = tilesAround(yard, to).filter(isOpen).length === 8 ? 0 : RISK_COST;
  const crossing = agreement(to) === 0 ? PAD_CROSSING_COST : 0;
  const length = distanceTo(from, to) * (from.boost ? 0.3 : 1);
  return [{ from, to, way, kind, cost: length + JUMP_COSTS[kind] + risk + crossing }];
}

function straightLink(yard: Yard, from: Tile, way: Spot): Link[] {
  let gap = 0;
  while (tileBeside(yard, from, way, gap + 1)?.ground === 'gap') gap++;
  const to = tileBeside(yard, from, way, gap + 1);
  if (!isOpen(to)) return [];
  const rise = riseOf(from, to, way);
  if (gap > widestGap(rise) || rise > STOREY + SLACK) return [];
  return linkOf(yard, from, to, way, gap > 0 ? 'leap' : rise > SLACK ? 'climb' : 'roll');
}

/** Only across a square of four tiles with no step in it. */
function diagonalLink(yard: Yard, from: Tile, way: Spot): Link[] {
  const corner = edgeOf(from, way, 1);
  const square = [way, { x: way.x, z: 0 }, { x: 0, z: way.z }].map((step) =>
    tileBeside(yard, from, step),
  );
  const isEven = (tile: Tile | undefined): boolean =>
    isOpen(tile) && !tile.boost && Math.abs(topOf(tile, corner) - topOf(from, corner)) < SLACK;
  return !from.boost && square.every(isEven)
    ? linkOf(yard, from, square[0] as Tile, way, 'roll')
    : [];
}

const linksOf = (yard: Yard): Link[] =>
  yard.tiles
    .filter(isOpen)
    .flatMap((tile) => [
      ...SIDES.flatMap((way) => straightLink(yard, tile, way)),
      ...CORNERS.flatMap((way) => diagonalLink(yard, tile, way)),
    ]);

/** Bellman-Ford search, backward from the goal. A cube over a gap is reached by jumping through it. */
function findRoute(yard: Yard, all: readonly Link[], goal: Tile): Route {
  const costs = yard.tiles.map((tile): number => (tile === goal ? 0 : Infinity));
  const links: (Link | undefined)[] = [];
  const passesGoal = ({ from, to, kind }: Link): boolean =>
    kind === 'leap' && distanceTo(from, goal) + distanceTo(goal, to) < distanceTo(from, to) + SLACK;
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const link of all) {
      const cost = link.cost + (passesGoal(link) ? 0 : (costs[link.to.index] as number));
      if (cost >= (costs[link.from.index] as number)) continue;
      costs[link.from.index] = cost;
      links[link.from.index] = link;
      isSettled = false;
    }
  }
  return { costs, links };
}

const known = new WeakMap<Yard, { links: Link[]; routes: Route[] }>();

export function routeTo(yard: Yard, cube: Spot): Route {
  const map = known.get(yard) ?? { links: linksOf(yard), routes: [] };
  known.set(yard, map);
  const goal = tileAt(yard, cube) as Tile;
  return (map.routes[goal.index] ??= findRoute(yard, map.links, goal));
}
