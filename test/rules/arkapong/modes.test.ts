/** What holds in every mode, whatever the player does. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ALL_ON,
  autopilot,
  boxOf,
  create,
  DIFFICULTIES,
  gapBetween,
  setOptions,
  step,
  typesOf,
} from './stage.ts';

const number = fc.oneof(fc.double({ min: -5, max: 32 }), fc.double(), fc.constant(undefined));
const paddle = { move: fc.oneof(fc.constant(0), number), aimY: number };
/** Null leaves it to the autopilot, so that games get far enough to matter. */
const input = fc.oneof(
  fc.constant(null),
  fc.record({ ...paddle, fire: fc.boolean(), left: fc.record(paddle) }),
);
const script = fc.array(fc.tuple(input, fc.integer({ min: 1, max: 150 })), {
  minLength: 25,
  maxLength: 40,
});

const SETUPS = {
  survival: fc.constant({}),
  versus: fc.constantFrom({}, { options: ALL_ON }),
  campaign: fc.record({ level: fc.integer({ min: 1, max: 30 }) }),
};

const isFinite = (value) =>
  typeof value === 'object'
    ? Object.values(value ?? {}).every(isFinite)
    : typeof value !== 'number' || Number.isFinite(value);

/** What is wrong with a state, if anything. */
function faultOf(world, before) {
  const solids = [
    ...world.blocks,
    ...(world.bricks ?? []),
    ...(world.boss ? [world.boss] : []),
  ].filter(({ kind }) => kind !== 'portal');
  if (world.tick % 10 === 0 && !isFinite(world)) return 'a number is not finite';
  for (const ball of world.balls) {
    const { x, y, vx, vy, hold, id } = ball;
    if (Math.min(x, y, world.columns - x, world.rows - y) < 0.5 - 1e-6) return 'a ball is outside';
    if (solids.some((solid) => gapBetween(boxOf(ball), solid) < -1e-5))
      return 'a ball is inside something';
    if (Math.abs(vx) < 1 || Math.abs(vy) < 0.1) return 'a ball is level or upright';
    const old = before.balls.find((other) => other.id === id);
    const hasBounced = world.events.length > 0;
    if (old && !hold && !hasBounced && old.x === x && old.y === y) return 'a ball is stuck';
  }
}

describe.each(Object.keys(SETUPS))('%s', (mode) => {
  test('under wild inputs no ball is inside anything or stuck, and no state is changed', () => {
    const difficulty = fc.constantFrom(...DIFFICULTIES);
    fc.assert(
      fc.property(
        fc.integer(),
        difficulty,
        SETUPS[mode],
        script,
        (seed, difficulty, setup, moves) => {
          let world = create({ ...setup, mode, seed, difficulty });
          for (const [held, ticks] of moves) {
            const [first, copy] = [world, JSON.stringify(world)];
            for (let tick = 0; tick < ticks && !world.over; tick++) {
              const before = world;
              world = step(world, held ?? autopilot(world));
              const fault = faultOf(world, before);
              if (fault) throw new Error(`At tick ${world.tick} ${fault}.`);
            }
            expect(JSON.stringify(first)).toBe(copy);
          }
          // A state that has been through JSON plays on alike.
          expect(step(JSON.parse(JSON.stringify(world)))).toEqual(step(world));
        },
      ),
      { seed: 1, numRuns: mode === 'campaign' ? 45 : 12 },
    );
  });

  test('a game that nobody plays comes to an end', () => {
    for (let seed = 0; seed < 10; seed++) {
      let world = create({ mode, seed });
      while (!world.over && world.tick < 5 * 3600) world = step(world);
      expect(typesOf(world)).toContain('gameOver');
      expect(step(world)).toBe(world);
    }
  });

  test('it names its mode, takes it in any letter case, and has the usual arena', () => {
    expect(create({ mode: ` ${mode.toUpperCase()}`, columns: 60, rows: 40 })).toMatchObject({
      mode,
      columns: 48,
      rows: 27,
    });
  });
});

test.each(['survival', 'campaign'])('the options cannot be switched in %s', (mode) => {
  expect(() => setOptions(create({ mode }), { muncher: true })).toThrow(
    `cannot be changed in ${mode}`,
  );
});

test('an unknown mode is refused, and a state that names none is classic', () => {
  expect(() => create({ mode: 'daily' })).toThrow(
    'mode must be one of classic, survival, campaign, versus',
  );
  const { mode, ...old } = create({ seed: 7 });
  expect({ ...step(old), mode }).toEqual(step(create({ seed: 7 })));
});
