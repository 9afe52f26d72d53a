/** A modelled player of Arkapong: the autopilot, with a reaction delay and an aiming error. */
import { bellOf, randomOf } from './hands.js';

/** `delay` is in ticks. `error` is the deviation of the aim in cells, for a ball at 22 cells a second. */
export const SKILLS = {
  novice: { delay: 21, error: 2.1 },
  average: { delay: 15, error: 1.3 },
  expert: { delay: 10, error: 0.75 },
};

/** Makes a player of the right paddle. Ask it once for each tick. */
export function modelledPlayer(rules, skill, seed) {
  const { delay, error } = SKILLS[skill];
  const random = randomOf(Math.imul(seed, 2654435761));
  const bell = bellOf(random);
  const states = [];
  let miss = 0;
  return (now) => {
    states.push(now);
    const seen = states.length > delay ? states.shift() : states[0];
    const [ball] = seen.balls;
    // Each ball is judged afresh once the last has been dealt with.
    if (
      ball &&
      seen.events.some(
        ({ type, side }) => type === 'serve' || (type === 'paddleHit' && side === 'right'),
      )
    ) {
      miss = (bell() * error * Math.hypot(ball.vx, ball.vy)) / 22;
    }
    const { aimY = now.paddles.right.y, ...buttons } = rules.autopilot(seen);
    return { ...buttons, aimY: aimY + miss };
  };
}
