/** Follows the trails, saves its star for a long train, and keeps clear of the bats. */
import { seconds } from '../../core/rules.js';
import { DOT, STAR } from '../food.js';
import { neighbour, tileAt } from '../grid.js';
import { FAR, isAtCentre, safeWay, stepsTo } from '../routes.js';
import type { MazeChaseInput } from '../types.js';
import { isAwake, speedOf, trainOf, type Bat, type RushWorld } from './world.js';

const TRAIN_WORTH_A_STAR = 18;
/** With less time left than this, any train will do. */
const LAST_CHANCE_TICKS = seconds(15);
/** A bat whose fright ends this soon counts as dangerous. */
const FRIGHT_MARGIN_TICKS = seconds(0.7);

export function autopilot(world: RushWorld): MazeChaseInput {
  const { layout, player, chasers } = world;
  if (world.phase !== 'play' || !isAtCentre(player, speedOf(world))) return {};
  const isPrey = ({ isBlue }: Bat): boolean => isBlue && world.frightTicks > FRIGHT_MARGIN_TICKS;
  const tilesOf = (bats: readonly Bat[]): number[] => bats.map((bat) => tileAt(layout, bat));
  const threats = chasers.filter((bat) => isAwake(bat) && !isPrey(bat));
  const roamers = tilesOf(threats.filter(({ job }) => job === 'roamer')).map((tile) =>
    stepsTo(layout, tile),
  );
  // The train moves on, but only along the player's own path.
  const train = threats.filter(({ job }) => job === 'train');
  const blocked = new Set([
    ...tilesOf(train),
    ...train.map((bat) => neighbour(layout, tileAt(layout, bat), bat.direction)),
  ]);

  const cells = world.tiles.join('');
  const prey = tilesOf(chasers.filter((bat) => bat.job === 'train' && isPrey(bat)));
  const bonuses = world.bonuses.map((bonus) => tileAt(layout, bonus));
  const wantsStar =
    cells.includes(STAR) &&
    (trainOf(world).length >= TRAIN_WORTH_A_STAR || world.ticksLeft < LAST_CHANCE_TICKS);
  function isGoal(tile: number): boolean {
    if (prey.length > 0) return prey.includes(tile);
    return wantsStar ? cells[tile] === STAR : cells[tile] === DOT || bonuses.includes(tile);
  }

  const dangerAt = (tile: number): number =>
    blocked.has(tile) ? 0 : Math.min(FAR, ...roamers.map((steps) => steps[tile] as number));
  return { turn: safeWay(layout, player, dangerAt, isGoal) };
}
