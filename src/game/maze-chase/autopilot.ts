/** Heads for the nearest food, along tiles that it will reach before any chaser can. */
import { seconds } from '../core/rules.js';
import { cheapest, DIRECTIONS, isFloor, neighbour, OPPOSITE, stepsFrom, tileAt } from './grid.js';
import { playerSpeed } from './levels.js';
import { chaserCanStep } from './survey.js';
import { isOpen, pastCentre } from './travel.js';
import type { Direction, MazeChaseInput } from './types.js';
import type { Chaser, World } from './world.js';

/** The lead to keep, in tiles. */
const MARGIN = 2;
/** A way that stays safe for this many tiles is no trap. */
const ESCAPE_TILES = 8;
/** Chasers farther off than this are ignored, which bounds the search in a large maze. */
const HORIZON_TILES = 16;
/** A chaser whose fright ends this soon counts as dangerous. */
const FRIGHT_MARGIN_TICKS = seconds(0.8);
/** More steps than any maze has tiles. */
const FAR = 1e5;

const isPrey = ({ frightTicks }: World, { isBlue }: Chaser): boolean =>
  isBlue && frightTicks > FRIGHT_MARGIN_TICKS;

/** For each tile, the fewest steps in which a dangerous chaser could be there. */
function dangerOf(world: World): (tile: number) => number {
  const { layout } = world;
  const soonest = new Map<number, number>();
  const dangerAt = (tile: number): number => soonest.get(tile) ?? FAR;
  for (const chaser of world.chasers) {
    if (isPrey(world, chaser) || chaser.isWaiting || chaser.mode === 'caught') continue;
    const tile = tileAt(layout, chaser);
    const past = pastCentre(chaser);
    // Chasers do not turn back.
    const behind = neighbour(layout, tile, OPPOSITE[chaser.direction]);
    soonest.set(tile, 0);
    stepsFrom(layout, [tile], (to, from, steps) => {
      const canStep =
        steps <= HORIZON_TILES && (steps > 1 || to !== behind) && chaserCanStep(layout, to, from);
      if (canStep) soonest.set(to, Math.min(dangerAt(to), steps - past));
      return canStep;
    });
  }
  return dangerAt;
}

export function autopilot(world: World): MazeChaseInput {
  const { layout, player, tiles, bonus } = world;
  const past = pastCentre(player);
  // It decides once a tile, as it comes to the centre, so it cannot dither on the spot.
  if (world.phase !== 'play' || past > 0 || -past > playerSpeed(world)) return {};
  const here = tileAt(layout, player);
  const dangerAt = dangerOf(world);
  const prey = world.chasers.filter((chaser) => isPrey(world, chaser));
  const treats = [...prey, ...(bonus ? [bonus] : [])].map((place) => tileAt(layout, place));

  /** Lower is better: a way out first, then the nearest food, then not turning back. */
  function costOf(direction: Direction): number {
    const first = neighbour(layout, here, direction);
    let reach = 0;
    let toFood = FAR;
    stepsFrom(layout, [here], (to, _, steps) => {
      const isOnWay = steps > 1 ? isFloor(layout.cells[to]) : to === first;
      const isSettled = steps > Math.max(ESCAPE_TILES, toFood);
      if (!isOnWay || isSettled || dangerAt(to) < steps + MARGIN) return false;
      const cell = tiles[Math.floor(to / layout.columns)]?.[to % layout.columns];
      if (cell === '.' || cell === 'o' || treats.includes(to)) toFood = Math.min(toFood, steps);
      reach = steps;
      return true;
    });
    const canComeBack = dangerAt(here) > 2 * (toFood + MARGIN);
    const risk = canComeBack ? 0 : Math.max(0, ESCAPE_TILES - reach);
    return risk * FAR + toFood + (direction === OPPOSITE[player.direction] ? 0.5 : 0);
  }

  const ways = DIRECTIONS.filter((direction) => isOpen(layout, player, direction));
  return { turn: cheapest(ways, costOf) };
}
