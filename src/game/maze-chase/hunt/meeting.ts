/** Who scores: the firefly by its food and by frightened bats, and a bat by the firefly. */
import { seconds } from '../../core/rules.js';
import { BARE, cellAt, countOf, DOT, STAR, withCell } from '../food.js';
import { snapToTile } from '../grid.js';
import { touches } from '../travel.js';
import { FULL_TILES } from './maze.js';
import type { HuntWorld, Runner } from './world.js';

const POINTS = { dot: 10, star: 50, bat: 200, firefly: 200 };
const FRIGHT_TICKS = seconds(4);
/** Longer than a room's prediction runs ahead, so that a player's role never changes on a guess. */
const HANDOVER_TICKS = seconds(0.6);
/** The new firefly's head start, and how long a bat that was caught is out of the game. */
const DAZED_TICKS = seconds(2.5);
/** The maze fills up again before the last dots become a search. */
const REFILL_AT = 30;

export const FULL_COUNT = /* @__PURE__ */ countOf(FULL_TILES, DOT) + countOf(FULL_TILES, STAR);

function award(world: HuntWorld, seat: number, points: number): void {
  world.scores = world.scores.with(seat, (world.scores[seat] as number) + points);
}

export function eatFood(world: HuntWorld): void {
  const firefly = world.runners[world.firefly] as Runner;
  const cell = cellAt(world.tiles, firefly);
  if (cell !== DOT && cell !== STAR) return;
  const points = cell === DOT ? POINTS.dot : POINTS.star;
  award(world, world.firefly, points);
  world.events.push({ type: cell === DOT ? 'dot' : 'pellet', points, ...snapToTile(firefly) });
  world.tiles = withCell(world.tiles, firefly, BARE);
  if (cell === STAR) {
    world.frightTicks = FRIGHT_TICKS;
    for (const runner of world.runners) runner.isBlue = runner !== firefly;
  }
  if (--world.dotsLeft > REFILL_AT) return;
  // All but the tile that has just been eaten, or it would score twice.
  Object.assign(world, { tiles: withCell(FULL_TILES, firefly, BARE), dotsLeft: FULL_COUNT - 1 });
  world.events.push({ type: 'refill' });
}

/** One of the game's own bats scores for nobody, and hands the light to the other player. */
function catchFirefly(world: HuntWorld, index: number, { x, y }: Runner): void {
  const player = index < world.scores.length ? index : null;
  const points = player === null ? 0 : POINTS.firefly;
  const seat = player ?? 1 - world.firefly;
  award(world, seat, points);
  world.handover = { seat, tick: world.tick + HANDOVER_TICKS };
  world.frightTicks = 0;
  world.events.push({ type: 'fireflyCaught', player, points, x, y });
}

export function meetBats(world: HuntWorld): void {
  const { runners, layout } = world;
  const firefly = runners[world.firefly] as Runner;
  for (let turn = 0; turn < runners.length; turn++) {
    // Who is asked first changes with the tick, so that no seat wins every tie.
    const index = (turn + world.tick) % runners.length;
    const bat = runners[index] as Runner;
    if (bat === firefly || bat.dazedTicks > 0 || !touches(layout, firefly, bat)) continue;
    if (!bat.isBlue) return catchFirefly(world, index, firefly);
    Object.assign(bat, { isBlue: false, dazedTicks: DAZED_TICKS });
    award(world, world.firefly, POINTS.bat);
    world.events.push({ type: 'chaserCaught', points: POINTS.bat, x: bat.x, y: bat.y });
  }
}

export function handOver(world: HuntWorld, seat: number): void {
  Object.assign(world, { firefly: seat, handover: null });
  world.runners.forEach((runner, index) => (runner.dazedTicks = index === seat ? 0 : DAZED_TICKS));
  const { x, y } = world.runners[seat] as Runner;
  world.events.push({ type: 'newFirefly', player: seat, x, y });
}
