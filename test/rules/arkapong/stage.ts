/** Stages positions and plays them out. */
import { OPTION_NAMES, optionsWhere } from '../../../src/game/arkapong/options.js';
import { arkapong } from '../../../src/game/arkapong/rules.js';

export const { create, step, autopilot, setOptions } = arkapong;

export const ALL_ON = optionsWhere(() => true);
export const ALL_OFF = optionsWhere(() => false);
export const OPTION_SETS = Array.from({ length: 256 }, (_, bits) =>
  optionsWhere((name) => Boolean((bits >> OPTION_NAMES.indexOf(name)) & 1)),
);
export const DIFFICULTIES = ['easy', 'normal', 'hard'];
export const WINDS = ['none', 'left', 'right', 'up', 'down'];
export const SMALLEST = { columns: 32, rows: 18 };
export const LARGEST = { columns: 200, rows: 120 };

export const range = (count) => Array.from({ length: count }, (_, index) => index);

export const ball = (x, y, vx, vy, more = {}) => ({ x, y, vx, vy, ...more });
export const block = (kind, x, y) => ({ kind, x, y, width: kind === 'points' ? 2 : 5, height: 2 });

/**
 * A game (48 by 27 unless set) with the given pieces in place of the random ones. A staged block
 * works even while its option is off, and then no other takes its place.
 */
export function stage({
  setup = {},
  options = {},
  balls,
  blocks = [],
  left = {},
  right = {},
  ...fields
}) {
  const world = create({ ...setup, options });
  return {
    ...world,
    events: [],
    balls: balls?.map((piece, index) => ({ id: 100 + index, ...piece })) ?? world.balls,
    blocks: blocks.map((piece, index) => ({ id: 200 + index, ...piece })),
    paddles: {
      left: { ...world.paddles.left, ...left },
      right: { ...world.paddles.right, ...right },
    },
    nextId: 1000,
    ...fields,
  };
}

/** A position in which the first ball hits the left face of a block in the next tick. */
export const aboutToHit = (kind, { lastHitBy, others = [], ...position } = {}) =>
  stage({
    balls: [ball(9.4, 6, 12, 6, lastHitBy && { lastHitBy }), ...others],
    blocks: [block(kind, 10, 5)],
    ...position,
  });

/** The states after each of the next ticks. */
export function history(world, ticks, player = () => ({})) {
  return range(ticks).map(() => (world = step(world, player(world))));
}

export const play = (...parts) => history(...parts).at(-1);

export const eventsOf = (world, type) => world.events.filter((event) => event.type === type);
export const typesOf = (world) => world.events.map((event) => event.type);

/** The first state with an event of this type. */
export function playUntil(world, type, player = () => ({})) {
  for (let ticks = 0; ticks < 10_000 && !world.over; ticks++) {
    world = step(world, player(world));
    if (eventsOf(world, type).length > 0) return world;
  }
  throw new Error(`No ${type} by tick ${world.tick}.`);
}

export const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
/** From level, positive downward. */
export const degreesOf = ({ vx, vy }) => (Math.atan2(vy, Math.abs(vx)) * 180) / Math.PI;
export const velocityAt = (degrees, speed = 22) => [
  speed * Math.cos((degrees * Math.PI) / 180),
  speed * Math.sin((degrees * Math.PI) / 180),
];

export const boxOf = ({ x, y }) => ({ x: x - 0.5, y: y - 0.5, width: 1, height: 1 });

/** The clear space between two boxes; negative where they overlap. */
export const gapBetween = (a, b) =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
