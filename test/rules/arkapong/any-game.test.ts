/** What holds in every game, whatever the options, the arena and the player do. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ALL_ON,
  autopilot,
  boxOf,
  create,
  degreesOf,
  DIFFICULTIES,
  eventsOf,
  gapBetween,
  LARGEST,
  OPTION_SETS,
  setOptions,
  SMALLEST,
  speedOf,
  step,
} from './stage.js';

const ROUNDING = 1e-9;
const BLOCK_COUNTS = [
  ['points', 'pointsBlocks', 10],
  ['grow', 'growBlock', 1],
  ['shrink', 'shrinkBlock', 1],
  ['splitter', 'splitterBlock', 1],
  ['wind', 'windBlock', 1],
];

/** Far cheaper than `expect`, which matters at dozens of checks a tick. */
function must(holds, rule, world) {
  if (!holds) throw new Error(`Broken: ${rule}, in ${JSON.stringify(world)}`);
}

const isInside = ({ x, y, width, height }, { columns, rows }, margin = 0) =>
  x >= margin - ROUNDING &&
  y >= -ROUNDING &&
  x + width <= columns - margin + ROUNDING &&
  y + height <= rows + ROUNDING;

function paddleBoxOf(world, side) {
  const { y, length } = world.paddles[side];
  return {
    x: side === 'left' ? 0 : world.columns - 1,
    y: y - length / 2,
    width: 1,
    height: length,
  };
}

function checkState(world) {
  const { options, balls, blocks, paddles } = world;
  const solids = [...blocks, paddleBoxOf(world, 'left'), paddleBoxOf(world, 'right')];
  must(
    solids.every((solid) => isInside(solid, world)),
    'paddles and blocks are inside the arena',
    world,
  );

  must(balls.length <= (options.splitterBlock ? 10 : 1), 'balls are within their limit', world);
  must(
    balls.every(({ id }, index) => !index || balls[index - 1].id < id),
    'balls are oldest first',
    world,
  );
  for (const ball of balls) {
    const box = boxOf(ball);
    const degrees = Math.abs(degreesOf(ball));
    must(isInside(box, world), 'balls are inside the arena', world);
    must(
      solids.every((solid) => gapBetween(box, solid) >= -ROUNDING),
      'no ball is inside anything',
      world,
    );
    must(Math.abs(speedOf(ball) - world.ballSpeed) < ROUNDING, 'balls keep their speed', world);
    must(degrees >= 5 && degrees <= 60, 'balls fly 5° to 60° from level', world);
  }

  for (const [kind, option, count] of BLOCK_COUNTS) {
    const found = blocks.filter((block) => block.kind === kind).length;
    const wanted = options[option] ? count : 0;
    // Only a small arena can run out of room.
    must(
      world.columns < 48 || world.rows < 27 ? found <= wanted : found === wanted,
      `${kind} blocks are as many as asked for`,
      world,
    );
  }

  const resizable = options.growBlock || options.shrinkBlock;
  for (const { length } of options.aiPaddle ? [paddles.left, paddles.right] : [paddles.right]) {
    must(
      resizable ? length % 2 === 1 && length >= 3 : length === 5,
      'paddles have a lawful length',
      world,
    );
  }
  must(options.aiPaddle || paddles.left.length === world.rows, 'the wall is whole', world);
  must(options.windBlock || world.wind === 'none', 'wind needs its option', world);
  must(
    !world.muncher || (options.muncher && isInside(world.muncher, world)),
    'the Muncher needs its option and stays inside',
    world,
  );
  must(world.over === (world.lives === 0), 'the game ends with the last life', world);
}

function checkNewBlocks(before, world) {
  if (before.blocks === world.blocks) return;
  for (const block of world.blocks.filter((one) => !before.blocks.includes(one))) {
    must(isInside(block, world, 6), 'a new block is clear of the sides', world);
    must(
      world.blocks.every((other) => other === block || gapBetween(block, other) >= 0),
      'a new block is on no other',
      world,
    );
    must(
      world.balls.every((ball) => gapBetween(block, boxOf(ball)) > 1),
      'a new block is clear of the balls',
      world,
    );
  }
}

function checkTick(before, world) {
  const count = (type) => eventsOf(world, type).length;
  must(
    world.score - before.score === count('paddleHit') + count('blockHit'),
    'the score counts the hits',
    world,
  );
  must(
    before.lives - world.lives === Number(before.balls.length > 0 && world.balls.length === 0),
    'the last ball costs a life',
    world,
  );
  must(
    world.balls.length - before.balls.length ===
      count('serve') + count('split') - count('ballLost') - count('ballEaten'),
    'every ball is accounted for',
    world,
  );

  for (const ball of world.balls) {
    const from = before.balls.find(({ id }) => id === ball.id);
    if (!from) continue;
    const reach = (1.3 * world.ballSpeed) / 60 + (count('paddleHit') ? 1 : 0);
    must(Math.hypot(ball.x - from.x, ball.y - from.y) <= reach, 'no ball jumps', world);
    if (world.events.length > 0) continue;
    must(ball.vx === from.vx && ball.vy === from.vy, 'a ball turns only at a contact', world);
    const halfway = boxOf({ x: (ball.x + from.x) / 2, y: (ball.y + from.y) / 2 });
    must(
      before.blocks.every((block) => gapBetween(halfway, block) >= -ROUNDING),
      'no ball cuts a corner',
      world,
    );
  }
}

/** Plays one tick and checks it. */
function checkedStep(before, input) {
  if (before.over) return before;
  const world = step(before, input);
  checkState(world);
  checkNewBlocks(before, world);
  checkTick(before, world);
  return world;
}

function checkedChange(before, options) {
  const world = setOptions(before, options);
  checkState(world);
  checkNewBlocks(before, world);
  must(
    world.score === before.score && world.lives === before.lives,
    'a change of options is free',
    world,
  );
  return world;
}

/** Hits with every part of the paddle, its ends included, and sometimes misses. */
const sloppy = (world) => ({ aimY: autopilot(world).aimY + 3.4 * Math.sin(world.tick / 23) });

const setups = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(SMALLEST, LARGEST, {}),
      fc.record({
        columns: fc.integer({ min: 32, max: 200 }),
        rows: fc.integer({ min: 18, max: 120 }),
      }),
    ),
    fc.record({
      seed: fc.integer(),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      options: fc.constantFrom(...OPTION_SETS),
    }),
  )
  .map(([arena, rest]) => ({ ...arena, ...rest }));

/** Spells of play, each after a change of options. Without a move, the sloppy player plays. */
const scripts = fc.array(
  fc.record({
    options: fc.constantFrom(...OPTION_SETS),
    ticks: fc.integer({ min: 0, max: 300 }),
    move: fc.constantFrom(undefined, undefined, undefined, -1, 1, 0.3),
  }),
  { minLength: 4, maxLength: 10 },
);

function run(setup, script, { advance = step, change = setOptions } = {}) {
  let world = create(setup);
  for (const { options, ticks, move } of script) {
    world = change(world, options);
    for (let tick = 0; tick < ticks; tick++)
      world = advance(world, move ? { move } : sloppy(world));
  }
  return world;
}

function deepFreeze(value) {
  if (typeof value !== 'object' || !value || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

describe('the rules hold', () => {
  it.each([
    ['smallest', SMALLEST, DIFFICULTIES],
    ['largest', LARGEST, ['hard']],
  ])(
    'under all 256 sets of options in the %s arena, and the ball gets to the player',
    (_, arena, difficulties) => {
      OPTION_SETS.forEach((options, seed) => {
        const difficulty = difficulties[seed % difficulties.length];
        let world = { ...create({ ...arena, options, seed, difficulty }), lives: 99 };
        let hasArrived = false;
        // Long enough for the Muncher to come; a minute at most.
        while (world.tick < (hasArrived ? 360 : 3600)) {
          world = checkedStep(world, sloppy(world));
          hasArrived ||= world.balls.some(({ x }) => x > world.columns - 2.5);
        }
        expect(hasArrived, JSON.stringify(options)).toBe(true);
      });
    },
  );

  it('when options change in mid-play', () => {
    fc.assert(
      fc.property(setups, scripts, (setup, script) => {
        const world = run(setup, script, { advance: checkedStep, change: checkedChange });
        expect(world.options).toEqual(script.at(-1).options);
      }),
      { seed: 3, numRuns: 80 },
    );
  });

  it('through a long, crowded game, in which every ball keeps coming back to a side', () => {
    const LONGEST_ABSENCE_TICKS = 60 * 60;
    const lastAtASide = new Map();
    let world = { ...create({ ...SMALLEST, difficulty: 'hard', options: ALL_ON }), lives: 999 };
    let mostBalls = 0;
    while (world.tick < 12_000) {
      world = checkedStep(world, sloppy(world));
      mostBalls = Math.max(mostBalls, world.balls.length);
      for (const { id, x } of world.balls) {
        if (!lastAtASide.has(id) || x < 2.5 || x > world.columns - 2.5)
          lastAtASide.set(id, world.tick);
        must(world.tick - lastAtASide.get(id) < LONGEST_ABSENCE_TICKS, 'no ball is stuck', world);
      }
    }
    expect(mostBalls).toBeGreaterThan(4);
  });
});

describe('the engine is pure', () => {
  const throughJson = (world) => JSON.parse(JSON.stringify(world));

  it('gives the same state for the same seed and inputs, even if saved as JSON on the way', () => {
    fc.assert(
      fc.property(setups, scripts, (setup, script) => {
        const world = run(setup, script);
        const advance = (before, input) =>
          step(before.tick % 7 ? before : throughJson(before), input);
        expect(run(setup, script)).toStrictEqual(world);
        expect(run(setup, script, { advance })).toStrictEqual(world);
        expect(throughJson(world)).toStrictEqual(world);
      }),
      { seed: 4, numRuns: 25 },
    );
  });

  it('never changes its arguments', () => {
    const frozen =
      (rule) =>
      (...parts) =>
        rule(...parts.map(deepFreeze));
    fc.assert(
      fc.property(setups, scripts, (setup, script) => {
        const expected = run(setup, script);
        const advance = (...parts) => deepFreeze(frozen(step)(...parts));
        expect(run(deepFreeze(setup), script, { advance, change: frozen(setOptions) })).toEqual(
          expected,
        );
      }),
      { seed: 5, numRuns: 40 },
    );
  });
});
