/** From one life to the next, and from one level to the next. */
import { seconds } from '../../core/rules.js';
import { endGame, loseLife } from '../lives.js';
import { NO_MULTIPLIER } from '../multiplier.js';
import { addBallToServe, HOLD_TICKS } from './balls.js';
import { createBoss, rankOf } from './boss.js';
import { report } from './bricks.js';
import { arenaOf, bricksOf, scaleOf } from './build.js';
import { builtInLevels, LEVELS_PER_WORLD, WORLD_COUNT } from './levels/index.js';
import type { LevelPlan } from './parse.js';
import { FRESH_LIFE, isBreakable, type CampaignWorld, type Level } from './world.js';

/** After a clear: how long the balls keep flying, and when the next level starts. */
export const FOLLOW_THROUGH_TICKS = 18;
const CLEAR_TICKS = seconds(3);
const POINTS_PER_STAR = 250;
/** A par is for a ball of this speed, which is the normal difficulty's. */
const PAR_SPEED = 22;

export const plansOf = ({ plans }: Pick<CampaignWorld, 'plans'>): readonly LevelPlan[] =>
  plans ?? builtInLevels();

/** A site's levels pass through the five worlds as the built-in ones do, unless they name one. */
export const sceneryOf = (plan: LevelPlan, level: number): number =>
  plan.world ?? 1 + (Math.floor((level - 1) / LEVELS_PER_WORLD) % WORLD_COUNT);

type Arena = Pick<CampaignWorld, 'columns' | 'rows' | 'ballSpeed' | 'paddles'>;

/** Each level of version 2 has an arena to suit it. The paddle keeps its place, in proportion. */
function arenaFor(plan: LevelPlan, old: Arena): Arena {
  const { columns, rows } = arenaOf(plan);
  const growth = rows / old.rows;
  const { y, length } = old.paddles.right;
  const paddles = {
    left: { y: rows / 2, length: rows },
    right: { y: y * growth, length: length * growth },
  };
  return { columns, rows, paddles, ballSpeed: old.ballSpeed * growth };
}

export function freshLevel(
  world: Arena & Pick<CampaignWorld, 'plans' | 'nextId' | 'tick'>,
  level: number,
): Level & { nextId: number } {
  const plan = plansOf(world)[level - 1] as LevelPlan;
  const bricks = bricksOf(plan, world.nextId);
  const boss = plan.boss ? createBoss(plan.boss) : null;
  const hits = boss
    ? 4 * rankOf(boss).health
    : bricks.reduce((sum, { strength }) => sum + strength, 0);
  return {
    ...FRESH_LIFE,
    ...(plan.version && arenaFor(plan, world)),
    level,
    scenery: sceneryOf(plan, level),
    bricks,
    boss,
    nextId: world.nextId + bricks.length,
    fuses: [],
    levelTicks: 0,
    parTicks: seconds(
      Math.round(((plan.par ?? 20 + hits) * PAR_SPEED * scaleOf(world)) / world.ballSpeed),
    ),
    isFlawless: true,
    hitTick: world.tick,
    clearTicks: null,
  };
}

export function beginLife(world: CampaignWorld): void {
  world.hitTick = world.tick + HOLD_TICKS;
  addBallToServe(world);
}

export function endLife(world: CampaignWorld): void {
  Object.assign(world, FRESH_LIFE, NO_MULTIPLIER, { isFlawless: false });
  loseLife(world);
}

/** A boss takes the rest of its level's bricks with it. */
export function settleLevel(world: CampaignWorld, hadBoss: boolean): void {
  if (hadBoss ? world.boss : world.bricks.some(isBreakable)) return;
  for (const brick of world.bricks.filter(isBreakable)) report(world, 'brickBreak', brick);
  const { level, isFlawless } = world;
  const isUnderPar = world.levelTicks <= world.parTicks;
  Object.assign(world, FRESH_LIFE, { powers: world.powers, clearTicks: 0, fuses: [] });
  world.bricks = world.bricks.filter((brick) => !isBreakable(brick));
  world.score += POINTS_PER_STAR * (1 + Number(isFlawless) + Number(isUnderPar));
  world.events.push({ type: 'levelClear', level, isFlawless, isUnderPar });
}

/** Counts the ticks after a clear, and then moves on. */
export function runClear(world: CampaignWorld, ticks: number): void {
  world.clearTicks = ticks;
  if (ticks === FOLLOW_THROUGH_TICKS) {
    for (const { x, y } of world.balls) world.events.push({ type: 'recall', x, y });
    world.balls = [];
  }
  if (ticks < CLEAR_TICKS) return;
  if (world.level === world.levelCount) {
    world.won = true;
    world.events.push({ type: 'victory' });
    return endGame(world);
  }
  Object.assign(world, freshLevel(world, world.level + 1));
  world.events.push({ type: 'levelStart' });
  beginLife(world);
}
