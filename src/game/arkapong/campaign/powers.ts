/** The powers that last for a while, and what they do to the paddle and the balls' speed. */
import { magnitude } from '../../core/geometry.js';
import { seconds } from '../../core/rules.js';
import { PADDLE_LENGTH, placePaddle } from '../paddles.js';
import { scaleSpeed } from '../world.js';
import { scaleOf } from './build.js';
import type { CampaignWorld, Power } from './world.js';

export const POWER_TICKS: Record<Power, number> = {
  wide: seconds(18),
  slow: seconds(10),
  fireball: seconds(7),
  catch: seconds(15),
  laser: seconds(9),
  shield: seconds(25),
  narrow: seconds(7),
  fast: seconds(7),
  wind: seconds(10),
};

/** Collecting a power cancels its opposite. */
const OPPOSITES: Partial<Record<Power, Power>> = {
  wide: 'narrow',
  narrow: 'wide',
  slow: 'fast',
  fast: 'slow',
};

const PADDLE_LENGTHS = { wide: 9, narrow: 3 };
const SPEED_FACTORS = { slow: 0.7, fast: 1.25 };
/** The balls' speed as a fraction of the difficulty's: on level 1, the rise per level, and the maximum. */
const TEMPO = { first: 0.9, step: 0.014, most: 1.31 };

export function endPower(world: CampaignWorld, power: Power | undefined): void {
  world.powers = Object.fromEntries(
    Object.entries(world.powers).filter(([name]) => name !== power),
  );
}

export function givePower(world: CampaignWorld, power: Power): void {
  endPower(world, OPPOSITES[power]);
  world.powers = { ...world.powers, [power]: POWER_TICKS[power] };
}

/** Cells a second. */
export function speedOfBalls({ ballSpeed, level, powers }: CampaignWorld): number {
  const factor = (powers.slow && SPEED_FACTORS.slow) || (powers.fast && SPEED_FACTORS.fast) || 1;
  return ballSpeed * Math.min(TEMPO.most, TEMPO.first + TEMPO.step * (level - 1)) * factor;
}

export function runPowers(world: CampaignWorld): void {
  const left: Partial<Record<string, number>> = {};
  for (const name of Object.keys(world.powers) as Power[]) {
    const ticks = world.powers[name] as number;
    if (ticks > 1) left[name] = ticks - 1;
  }
  const { wide, narrow, wind } = (world.powers = left);
  if (!wind) world.wind = 'none';
  const length =
    (wide && PADDLE_LENGTHS.wide) || (narrow && PADDLE_LENGTHS.narrow) || PADDLE_LENGTH;
  placePaddle(world, 'right', world.paddles.right.y, length * scaleOf(world));
  const speed = speedOfBalls(world);
  for (const ball of world.balls) scaleSpeed(ball, speed / magnitude(ball.vx, ball.vy));
}
