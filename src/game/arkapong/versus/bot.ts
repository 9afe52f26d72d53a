/** The computer's player in versus. It reacts late and aims badly, as people do. */
import { magnitude } from '../../core/geometry.js';
import { between, type Generator } from '../../core/random.js';
import type { Difficulty } from '../../core/rules.js';
import { nextReachableY } from '../forecast.js';
import type { PaddleInput } from '../types.js';
import type { Side, World } from '../world.js';
import type { VersusWorld } from './index.js';

interface Skill {
  /** How many ticks late it sees the game. */
  delay: number;
  /** Its usual miss in cells, for a ball at `USUAL_SPEED`. It grows with the speed. */
  error: number;
}

const SKILLS: Record<Difficulty, Skill> = {
  easy: { delay: 20, error: 1.5 },
  normal: { delay: 15, error: 1.23 },
  hard: { delay: 12, error: 1.08 },
};

const USUAL_SPEED = 22;
/** The share of the way to its target that it goes in a tick, so that it glides as a hand does. */
const EASING = 0.3;

/** Makes a bot for one paddle. Its skill defaults to the game's difficulty. Call it once per tick. */
export function createBot(
  side: Side = 'left',
  difficulty?: Difficulty,
): (world: VersusWorld) => PaddleInput {
  const seen: World[] = [];
  let generator: Generator | undefined;
  let miss = 0;

  function misjudge(world: World, error: number): number {
    const own = (generator ??= { random: world.random ^ world.tick });
    const [ball] = world.balls;
    const speed = ball ? magnitude(ball.vx, ball.vy) : USUAL_SPEED;
    // The sum of three uniform draws is close to a normal distribution with a deviation of 1.
    const luck = between(own, -1, 1) + between(own, -1, 1) + between(own, -1, 1);
    return (luck * error * speed) / USUAL_SPEED;
  }

  return (now) => {
    const { delay, error } = SKILLS[difficulty ?? now.difficulty];
    seen.push(now);
    const world = (seen.length > delay ? seen.shift() : seen[0]) as World;
    const isNewBall = world.events.some(
      (event) => event.type === 'serve' || (event.type === 'paddleHit' && event.side !== side),
    );
    if (isNewBall) miss = misjudge(world, error);
    const { y } = now.paddles[side];
    return { aimY: y + (nextReachableY(world, side) + miss - y) * EASING };
  };
}
