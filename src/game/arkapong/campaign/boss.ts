/** The Muncher as a boss. It prowls, winds up, spits at the paddle, and then gasps with its mouth open. */
import { centreOf, clamp, overlaps, type Axis, type Point } from '../../core/geometry.js';
import { seconds, TICKS_PER_SECOND } from '../../core/rules.js';
import { addPoints, extendStreak } from '../multiplier.js';
import { faceX } from '../paddles.js';
import { BALL_RADIUS, ballBox } from '../world.js';
import { HITS_PER_STEP, noteHit } from './bricks.js';
import { addCapsule } from './capsules.js';
import type { Boss, BossAct, CampaignBall, CampaignWorld } from './world.js';

interface Rank {
  health: number;
  /** Cells a second. */
  speed: number;
  prowlSeconds: number;
  /** Where its spit lands, in cells from the paddle's centre. */
  volley: readonly number[];
}

const RANKS: readonly Rank[] = [
  { health: 14, speed: 4, prowlSeconds: 3, volley: [0] },
  { health: 16, speed: 6, prowlSeconds: 3, volley: [0] },
  { health: 19, speed: 7, prowlSeconds: 2.5, volley: [0, 11, -11] },
  { health: 22, speed: 9, prowlSeconds: 2.5, volley: [-1.5, 1.5] },
  { health: 26, speed: 11, prowlSeconds: 2, volley: [0, 10, -10] },
];

const BOX = { x: 4.5, y: 10.5, width: 8, height: 6 };
/** It turns this far from the walls, which leaves a ball room to pass. */
const WALL_MARGIN = 2.5;
export const WIND_UP_TICKS = seconds(1);
const GASP_TICKS = seconds(3.5);
/** A ball that rattles between it and a wall does not hurt it at every touch. */
export const FLINCH_TICKS = seconds(0.5);
const WEAK_SPOT_DAMAGE = 3;
const SPIT_SPEED = 17;
const POINTS = { hit: 50, defeat: 500 };

const NEXT_ACT: Record<BossAct, BossAct> = { prowl: 'windUp', windUp: 'gasp', gasp: 'prowl' };

export const rankOf = ({ rank }: Pick<Boss, 'rank'>): Rank => RANKS[rank - 1] as Rank;

export const createBoss = (rank: number): Boss => ({
  kind: 'boss',
  ...BOX,
  rank,
  health: rankOf({ rank }).health,
  act: 'prowl',
  actTicks: 0,
  way: 1,
  hurtTick: -FLINCH_TICKS,
});

export const mouthOf = (boss: Boss): Point => ({ x: boss.x + boss.width, y: centreOf(boss).y });

/** Returns whether the boss was damaged. */
export function woundBoss(world: CampaignWorld, { x, y }: Point, damage: number): boolean {
  const { boss, tick } = world;
  if (!boss || tick - boss.hurtTick < FLINCH_TICKS) return false;
  // After the seeker's hit too, or seekers would win the fight by themselves.
  world.hitTick = tick;
  world.boss = { ...boss, health: boss.health - damage, hurtTick: tick };
  world.events.push({ type: damage >= WEAK_SPOT_DAMAGE ? 'bossWeakHit' : 'bossHit', x, y });
  if (world.boss.health <= 0) {
    world.boss = null;
    world.events.push({ type: 'bossDown', ...centreOf(boss) });
  }
  return true;
}

/** The player's own hit, which scores. */
export function hurtBoss(world: CampaignWorld, at: Point, damage: number): void {
  if (!woundBoss(world, at, damage)) return;
  addPoints(world, at, POINTS.hit * damage + (world.boss ? 0 : POINTS.defeat));
  extendStreak(world, HITS_PER_STEP);
}

/** Its weak spot is its open mouth, which is on the paddle's side. */
export function hitBoss(world: CampaignWorld, ball: CampaignBall, boss: Boss, axis: Axis): void {
  const isInMouth = boss.act === 'gasp' && axis === 'x' && ball.vx < 0;
  noteHit(world, ball);
  hurtBoss(world, ball, (isInMouth ? WEAK_SPOT_DAMAGE : 1) + (world.powers.fireball ? 1 : 0));
}

function spit(world: CampaignWorld, boss: Boss): void {
  const mouth = mouthOf(boss);
  const flightSeconds = (faceX(world, 'right') - mouth.x) / SPIT_SPEED;
  world.events.push({ type: 'bossSpit', ...mouth });
  rankOf(boss).volley.forEach((offset, index) => {
    const vy = (world.paddles.right.y + offset - mouth.y) / flightSeconds;
    addCapsule(world, index === 0 ? 'narrow' : 'fast', mouth, SPIT_SPEED, vy);
  });
}

/** A ball in its way is pushed ahead of it. */
function prowl(world: CampaignWorld, boss: Boss): Boss {
  const wanted = boss.y + (boss.way * rankOf(boss).speed) / TICKS_PER_SECOND;
  const y = clamp(wanted, WALL_MARGIN, world.rows - WALL_MARGIN - boss.height);
  const moved = { ...boss, y, way: y === wanted ? boss.way : -boss.way };
  for (const ball of world.balls) {
    // By a hair more than a touch, so that a ball on its side is left where it is.
    if (!overlaps(ballBox(ball), moved, -1e-6)) continue;
    ball.y = centreOf(moved).y + boss.way * (boss.height / 2 + BALL_RADIUS);
    ball.vy = boss.way * Math.abs(ball.vy);
  }
  return moved;
}

export function moveBoss(world: CampaignWorld): void {
  const { boss } = world;
  if (!boss) return;
  const { act } = boss;
  const lasts = {
    prowl: seconds(rankOf(boss).prowlSeconds),
    windUp: WIND_UP_TICKS,
    gasp: GASP_TICKS,
  }[act];
  if (boss.actTicks < lasts) {
    world.boss = { ...(act === 'prowl' ? prowl(world, boss) : boss), actTicks: boss.actTicks + 1 };
    return;
  }
  world.boss = { ...boss, act: NEXT_ACT[act], actTicks: 0 };
  if (act === 'prowl') world.events.push({ type: 'bossWindUp', ...mouthOf(boss) });
  if (act === 'windUp') spit(world, boss);
}
