import { create, step } from '../stage.ts';

/** A brick out of the way, so that a level does not end with the one under test. */
const SPARE = '\n.\n.\n.\n.\n.\n3';

/** The level of this text, whose first row is the grid's seventh: from 12.5 to 14.5. */
export function level(row, fields = {}) {
  const world = create({
    mode: 'campaign',
    levels: `.\n.\n.\n.\n.\n.\n${row}\n.${SPARE.slice(2)}`,
  });
  return { ...world, ...fields };
}

/** A ball, with the speed of the first level, that hits the right of a column's brick in the next tick. */
export const ballAt = (column, y = 13.5) => ({
  id: 900,
  x: 4.1 + 2 * column,
  y,
  vx: -19.7,
  vy: 2,
  busyTick: 0,
});

export const hit = (row, fields = {}) =>
  step(level(row, { balls: [ballAt(row.length - 1)], ...fields }));

/** The state just after a capsule has reached the paddle. */
export const caught = (kind, world = level('o', { balls: [ballAt(10)] })) =>
  step({
    ...world,
    capsules: [{ id: 901, kind, x: 46.5, y: world.paddles.right.y, vx: 11, vy: 0 }],
  });

export const kindsOf = ({ bricks }) => bricks.slice(0, -1).map(({ kind }) => kind);
