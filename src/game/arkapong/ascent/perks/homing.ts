import { clamp, magnitude, otherLeg } from '../../../core/geometry.js';
import { nearestTarget } from '../acts.js';
import type { Perk } from '../perk.js';

const STEERING_TICKS = 4;
/** In sines of the angle from level: the most that one nudge turns a ball, and the most that it comes to. */
const [TURN, STEEPEST] = [0.05, 0.75];

export const homing: Perk = {
  name: 'homing',
  title: 'Homing',
  line: 'The ball curves toward the bricks.',
  icon: 'M3 21Q4 8 14 7M17 3.5a3.5 3.5 0 1 0 .1 0z',
  color: 'violet',
  most: 2,
  appeal: 5,
  onTick(world, copies) {
    if (world.tick % STEERING_TICKS > 0) return;
    for (const ball of world.balls) {
      const target = ball.vx < 0 && !ball.hold && nearestTarget(world, ball);
      if (!target || target.x > ball.x) continue;
      const speed = magnitude(ball.vx, ball.vy);
      const wanted = (target.y - ball.y) / magnitude(target.x - ball.x, target.y - ball.y);
      const slope = ball.vy / speed;
      const turned =
        slope + clamp(clamp(wanted, -STEEPEST, STEEPEST) - slope, -TURN * copies, TURN * copies);
      Object.assign(ball, { vx: -otherLeg(turned) * speed, vy: turned * speed });
    }
  },
};
