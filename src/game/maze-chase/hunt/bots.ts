/** The computer's play, for an empty seat and for the game's own bats. */
import type { Point } from '../../core/geometry.js';
import { hashOf } from '../../core/random.js';
import { seconds, type Difficulty } from '../../core/rules.js';
import { DOT, STAR } from '../food.js';
import { centreOfTile, neighbour, OPPOSITE, tileAt } from '../grid.js';
import { FAR, isAtCentre, safeWay, stepsBetween, stepsTo, waysFrom, wayToward } from '../routes.js';
import type { Direction, MazeSeatInput } from '../types.js';
import { speedOf, type HuntWorld, type Runner } from './world.js';

/** One choice in so many is made at random. */
const SLIPS: Record<Difficulty, number> = { easy: 4, normal: 10, hard: 40 };
/** In tiles: how near a bat dashes, and how far ahead of the firefly it lies in wait. */
const [DASH_REACH, AMBUSH_TILES] = [4, 6];
/** A bat that will be dangerous this soon already counts as that. */
const MARGIN_TICKS = seconds(0.7);

function fly(world: HuntWorld, firefly: Runner): Direction | undefined {
  const { layout, runners, frightTicks } = world;
  const bats = runners.filter((bat) => bat !== firefly && bat.dazedTicks < MARGIN_TICKS);
  const isPrey = ({ isBlue }: Runner): boolean => isBlue && frightTicks > MARGIN_TICKS;
  const threats = bats
    .filter((bat) => !isPrey(bat))
    .map((bat) => stepsTo(layout, tileAt(layout, bat)));
  const prey = bats
    .filter((bat) => isPrey(bat) && stepsBetween(layout, bat, firefly) <= AMBUSH_TILES)
    .map((bat) => tileAt(layout, bat));
  const cells = world.tiles.join('');
  return safeWay(
    layout,
    firefly,
    (tile) => Math.min(FAR, ...threats.map((steps) => steps[tile] as number)),
    (tile) => (prey.length > 0 ? prey.includes(tile) : cells[tile] === DOT || cells[tile] === STAR),
  );
}

/** Where the firefly will be, if it keeps away from the bat on its tail. */
function placeAhead({ layout }: HuntWorld, firefly: Runner, pursuer: Point): Point {
  const ahead = { ...firefly };
  for (let step = 0; step < AMBUSH_TILES; step++) {
    ahead.direction = wayToward(layout, ahead, pursuer, -1) ?? ahead.direction;
    const next = neighbour(layout, tileAt(layout, ahead), ahead.direction);
    Object.assign(ahead, centreOfTile(layout, next));
  }
  return ahead;
}

/** The nearest bat flies straight at the firefly, and the others try to cut it off. */
export function chase(world: HuntWorld, bat: Runner): Direction | undefined {
  const { layout, runners } = world;
  const firefly = runners[world.firefly] as Runner;
  if (bat.isBlue) return wayToward(layout, bat, firefly, -1);
  const distanceOf = (other: Runner): number => stepsBetween(layout, other, firefly);
  const nearer = runners.find((other) => other !== firefly && distanceOf(other) < distanceOf(bat));
  const isAmbush = nearer && distanceOf(bat) > DASH_REACH;
  return wayToward(layout, bat, isAmbush ? placeAhead(world, firefly, nearer) : firefly);
}

export function botInput(world: HuntWorld, seat: number): MazeSeatInput {
  const { layout, runners, tick, salt, difficulty } = world;
  const own = runners[seat] as Runner;
  if (!isAtCentre(own, speedOf(world, seat))) return {};
  const luck = hashOf(`${salt} ${seat} ${tick}`);
  const onward = waysFrom(layout, own).filter((way) => way !== OPPOSITE[own.direction]);
  if (luck % SLIPS[difficulty] === 0) return { turn: onward[(luck >>> 8) % onward.length] };
  if (seat === world.firefly) return { turn: fly(world, own) };
  const isNear = stepsBetween(layout, own, runners[world.firefly] as Runner) <= DASH_REACH;
  return { turn: chase(world, own), dash: isNear && own.dazedTicks === 0 };
}
