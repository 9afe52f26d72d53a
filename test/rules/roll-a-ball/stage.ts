/** Stages positions and plays them out. */
import { rollABall } from '../../../src/game/roll-a-ball/rules.js';
import { GRAVITY } from '../../../src/game/roll-a-ball/motion.js';
import { BALL_RADIUS } from '../../../src/game/roll-a-ball/world.js';

export const { create, step, autopilot } = rollABall;

export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** Nobody can reach this cube, so it keeps a staged game going. */
export const FAR_CUBE = { x: 99, z: 99 };

/** A game with the given balls, at rest in the centre unless set. */
export function stage(balls, fields = {}) {
  const world = create({ players: balls.length });
  const players = world.players.map((ball, seat) => {
    const staged = { ...ball, x: 0, z: 0, ...balls[seat] };
    return { ...staged, isGrounded: staged.y === BALL_RADIUS };
  });
  return { ...world, players, cubes: [FAR_CUBE], ...fields };
}

/** A player for `history` who always asks for the same, seat by seat. */
export const holding =
  (...players) =>
  () => ({ players });

/** The states after each of the next ticks. */
export const history = (world, ticks, player = holding()) =>
  range(ticks).map(() => (world = step(world, player(world))));

export const play = (...parts) => history(...parts).at(-1);

export function playOut(world, player = autopilot) {
  while (!world.over) world = step(world, player(world));
  return world;
}

export const eventsOf = (worlds, type) =>
  [worlds].flat().flatMap(({ events }) => events.filter((event) => event.type === type));

export const scoresOf = ({ players }) => players.map(({ score }) => score);
export const speedOf = ({ vx, vz }) => Math.hypot(vx, vz);
export const sumOf = ({ players }, measure) =>
  players.reduce((sum, ball) => sum + measure(ball), 0);

export const energyOf = (world) =>
  sumOf(
    world,
    ({ y, vx, vy, vz }) => (vx * vx + vy * vy + vz * vz) / 2 + GRAVITY * (y - BALL_RADIUS),
  );

export function deepFreeze(value) {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export const throughJson = (world) => JSON.parse(JSON.stringify(world));
