/** A modelled player of Roll a Ball: the autopilot at full speed, with a reaction delay and an aiming error. */
import { bellOf, randomOf } from './hands.js';

/** `delay` is in ticks. `error` is the deviation of the push's direction, in radians. */
export const BALL_SKILLS = {
  novice: { delay: 21, error: 0.5, speed: 4.5 },
  average: { delay: 15, error: 0.35, speed: 6 },
  expert: { delay: 10, error: 0.2, speed: 8.5 },
};

/**
 * Makes a player of the first seat. `steer` is the mode's autopilot for one ball. It looks once in each
 * `delay`, and holds its push until the next look. It times its jumps well, but up to a fifth of `delay` late.
 */
export function modelledBall(steer, skill, seed) {
  const { delay, error, speed } = BALL_SKILLS[skill];
  const random = randomOf(Math.imul(seed, 2654435761));
  const bell = bellOf(random);
  let [push, nextLook, jumpTick] = [{}, 0, -1];
  return (state) => {
    const {
      x = 0,
      z = 0,
      jump,
    } = steer(state, state.players[0], { speed, wariness: 2, reflex: 0.08 });
    if (state.tick >= nextLook) {
      const angle = bell() * error;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      push = { x: x * cos - z * sin, z: x * sin + z * cos };
      nextLook = state.tick + delay * (0.5 + random());
    }
    if (jump && jumpTick < state.tick) jumpTick = state.tick + Math.floor((random() * delay) / 5);
    return { ...push, jump: state.tick === jumpTick };
  };
}

/** Makes the whole input of a game between a modelled player and a bot. */
export function modelledDuel(autopilot, steer, skill, seed) {
  const player = modelledBall(steer, skill, seed);
  return (state) => ({ players: [player(state), autopilot(state).players[1]] });
}
