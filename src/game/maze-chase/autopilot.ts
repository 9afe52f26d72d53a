/** Heads for the nearest food, along tiles that it will reach before any chaser can. */
import { seconds } from '../core/rules.js';
import {
  cheapest,
  DIRECTIONS,
  isFloor,
  neighbour,
  OPPOSITE,
  snapToTile,
  STEPS,
  stepsFrom,
  tileAt,
  UNREACHED,
} from './grid.js';
import { chaserCanStep } from './layout.js';
import { chaserSpeed, hunterGait, playerSpeed } from './levels.js';
import { isOpen, pastCentre } from './travel.js';
import type { Direction, MazeChaseInput } from './types.js';
import type { World } from './world.js';

/** The lead to keep, in tiles. */
const MARGIN = 1.3;
/** A way that stays safe for this many tiles is no trap. */
const ESCAPE_TILES = 16;
/** A chaser that will be itself again this soon counts as dangerous. */
const FRIGHT_MARGIN_TICKS = seconds(0.8);
/** How far out of its way it goes for a frightened chaser or a bonus, in tiles. */
const DETOUR_TILES = 7;

/** For each tile, how many tiles the player could walk before a chaser got there. */
function headStarts(world: World): number[] {
  const { layout } = world;
  const pace = playerSpeed(world) / chaserSpeed(world, hunterGait(world));
  const leads = Array<number>(layout.cells.length).fill(Infinity);
  for (const chaser of world.chasers) {
    const isHarmless = chaser.isBlue && world.frightTicks > FRIGHT_MARGIN_TICKS;
    if (isHarmless || chaser.isWaiting || chaser.mode === 'caught') continue;
    const tile = tileAt(layout, chaser);
    const past = pastCentre(chaser);
    const behind = neighbour(layout, tile, OPPOSITE[chaser.direction]);
    // Chasers do not turn back.
    const canStep = (to: number, from: number): boolean =>
      chaserCanStep(layout, to, from) && !(from === tile && to === behind);
    stepsFrom(layout, [tile], canStep).forEach((steps, at) => {
      if (steps !== UNREACHED) leads[at] = Math.min(leads[at] as number, (steps - past) * pace);
    });
  }
  return leads;
}

/** Lower is better: a way out first, then the nearest food; in a trap, the longest reprieve. */
function costOf(world: World, direction: Direction, leads: number[], treats: number[]): number {
  const { layout, player } = world;
  const here = tileAt(layout, player);
  const first = neighbour(layout, here, direction);
  const centre = snapToTile(player);
  const { x, y } = STEPS[direction];
  const toFirst = 1 - (player.x - centre.x) * x - (player.y - centre.y) * y;
  const leadAt = (tile: number, steps: number): number => (leads[tile] as number) - steps - toFirst;
  if (leadAt(first, 0) < MARGIN) return 3e6 - leadAt(first, 0);

  let [reach, toFood, hasPellet] = [0, 1e5, false];
  const isSafe = (to: number, _: number, steps: number): boolean =>
    to !== here && isFloor(layout.cells[to]) && leadAt(to, steps) >= MARGIN;
  stepsFrom(layout, [first], isSafe).forEach((steps, tile) => {
    if (steps === UNREACHED) return;
    const cell = world.tiles[Math.floor(tile / layout.columns)]?.[tile % layout.columns];
    reach = Math.max(reach, steps);
    hasPellet ||= cell === 'o';
    if (cell === '.' || cell === 'o') toFood = Math.min(toFood, steps + toFirst);
    if (treats.includes(tile)) toFood = Math.min(toFood, steps + toFirst - DETOUR_TILES);
  });

  const canComeBack = (leads[here] as number) > 2 * Math.max(toFood, 1) + 3 * MARGIN;
  return reach >= ESCAPE_TILES || hasPellet || canComeBack ? toFood : 2e6 - reach;
}

export function autopilot(world: World): MazeChaseInput {
  if (world.phase !== 'play') return {};
  const { layout, player, bonus } = world;
  const leads = headStarts(world);
  const prey = world.chasers.filter(
    ({ isBlue }) => isBlue && world.frightTicks > FRIGHT_MARGIN_TICKS,
  );
  const treats = [...prey, ...(bonus ? [bonus] : [])].map((place) => tileAt(layout, place));
  const ways = DIRECTIONS.filter((direction) => isOpen(layout, player, direction));
  return { turn: cheapest(ways, (direction) => costOf(world, direction, leads, treats)) };
}
