/** What holds in every game, whatever the players do. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BALL_RADIUS, distanceBetween, REACH } from '../../../src/game/roll-a-ball/world.js';
import {
  create,
  deepFreeze,
  eventsOf,
  history,
  holding,
  play,
  speedOf,
  stage,
  step,
  throughJson,
} from './stage.js';

/** Far cheaper than `expect`, which matters at dozens of checks a tick. */
function must(holds, rule, world) {
  if (!holds) throw new Error(`Broken: ${rule}, in ${JSON.stringify(world)}`);
}

const axis = fc.double({ min: -1, max: 1, noNaN: true });
/** A push, or else a chase of the next ball or a dash for one corner, which make crowds. */
const wishes = fc.record({
  aim: fc.constantFrom('push', 'rival', 'corner', 'corner'),
  x: axis,
  z: axis,
  jump: fc.boolean(),
});
const scripts = fc.array(
  fc.record({ ticks: fc.integer({ min: 1, max: 120 }), seats: fc.tuple(wishes, wishes, wishes) }),
  { minLength: 12, maxLength: 20 },
);

function inputFor({ players }, seats) {
  const padInput = ({ aim, x, z, jump }, seat) => {
    if (aim === 'push') return { x, z, jump };
    const goal = aim === 'rival' ? players.at(seat - 1) : { x: 12, z: 12 };
    return { x: goal.x - players[seat].x, z: goal.z - players[seat].z, jump };
  };
  return { players: seats.map(padInput) };
}

function run(seed, script, advance = step) {
  let world = create({ seed, players: 3 });
  for (const { ticks, seats } of script) {
    for (let tick = 0; tick < ticks && !world.over; tick++)
      world = advance(world, inputFor(world, seats));
  }
  return world;
}

function checkedStep(before, input) {
  const world = step(before, input);
  world.players.forEach((ball, seat) => {
    const { x, y, z, vx, vy, vz, spinX, spinZ, orientation, score } = ball;
    const from = before.players[seat];
    const count = (type, role = 'player') =>
      world.events.filter((event) => event.type === type && event[role] === seat).length;
    must([vx, vy, vz, spinX, spinZ].every(Number.isFinite), 'speeds are numbers', world);
    must(Math.abs(Math.hypot(...orientation) - 1) < 1e-9, 'a turn has length 1', world);
    must(
      Math.abs(x) <= REACH && Math.abs(z) <= REACH && y >= BALL_RADIUS,
      'no ball escapes',
      world,
    );
    must(!ball.isGrounded || y === BALL_RADIUS, 'a grounded ball is on the floor', world);
    must(
      distanceBetween(ball, world.players.at(seat - 1)) > 2 * BALL_RADIUS - 1e-4,
      'no balls overlap',
      world,
    );
    must(distanceBetween(ball, from) < 0.35, 'no ball is flung', world);
    must(
      score - from.score === count('cube') - count('wallHit') - count('collisionWon', 'loser'),
      'a score is cubes less penalties',
      world,
    );
  });
  must(
    before.cubes.length - world.cubes.length === eventsOf(world, 'cube').length,
    'every cube is accounted for',
    world,
  );
  return world;
}

const forWildGames = (numRuns, check) =>
  fc.assert(fc.property(fc.integer(), scripts, check), {
    seed: numRuns,
    numRuns,
    endOnFailure: true,
  });

describe('with three wild players', () => {
  it('the rules hold at every tick, and all is still once they let go', () => {
    const types = new Set();
    forWildGames(40, (seed, script) => {
      const world = run(seed, script, (before, input) => {
        before.events.forEach(({ type }) => types.add(type));
        return checkedStep(before, input);
      });
      const [before, after] = history(world, 420).slice(-2);
      expect(after.players).toEqual(before.players);
    });
    expect([...types]).toEqual(expect.arrayContaining(['cube', 'wallHit', 'collisionWon']));
  });

  it('the same seed and inputs give the same state, even if saved as JSON on the way', () => {
    forWildGames(8, (seed, script) => {
      const world = run(seed, script);
      const advance = (before, input) =>
        step(before.tick % 7 ? before : throughJson(before), input);
      expect(run(seed, script, advance)).toStrictEqual(world);
      expect(throughJson(world)).toStrictEqual(world);
    });
  });

  it('a step never changes its arguments', () => {
    forWildGames(5, (seed, script) => {
      expect(run(seed, script, (...parts) => step(...parts.map(deepFreeze)))).toEqual(
        run(seed, script),
      );
    });
  });
});

describe('bad input', () => {
  it('of any shape leaves a lawful state that JSON can keep', () => {
    const value = fc.oneof(fc.double(), fc.anything({ withBigInt: true, maxDepth: 1 }));
    const seat = fc.oneof(value, fc.record({ x: value, z: value, jump: value }));
    const input = fc.oneof(value, fc.record({ players: fc.oneof(value, fc.array(seat)) }));
    fc.assert(
      fc.property(fc.array(input, { minLength: 5 }), (inputs) => {
        const world = inputs.reduce(
          (before, one) => checkedStep(before, one),
          create({ players: 3 }),
        );
        expect(throughJson(world)).toStrictEqual(world);
      }),
      { seed: 6, numRuns: 100 },
    );
  });

  it.each([NaN, '1', true, null, [1], 1n])('counts %s on an axis as no push', (x) => {
    expect(step(create(), { players: [{ x, z: x, jump: 'yes' }] })).toEqual(step(create()));
  });

  it('counts a huge push as a full one', () => {
    const speedBy = (x) => speedOf(play(create(), 9, holding({ x })).players[0]);
    expect([Infinity, -1e308].map(speedBy)).toEqual([speedBy(1), speedBy(1)]);
  });

  it('leaves no -0 when a vanishing speed rounds away', () => {
    for (const vx of [-5e-324, -1e-323, -0]) {
      const world = step(stage([{ vx, vz: 0.1 }]), { players: [{ x: -0 }] });
      expect(throughJson(world)).toStrictEqual(world);
    }
  });

  it.each([
    [{ players: 0 }, 'players must be a whole number from 1 to 3, but is 0.'],
    [{ players: 4 }, /players.*1 to 3.*4/],
    [{ players: 1.5 }, /players.*1\.5/],
    [{ players: '2' }, /players.*"2"/],
    [{ seed: NaN }, /seed.*finite.*NaN/],
    [{ difficulty: 'brutal' }, /difficulty.*easy, normal, hard.*"brutal"/],
    [{ player: 2 }, /players.*"player"/],
    [null, /setup must be an object/],
  ])('in the setup %j is named', (setup, message) => {
    expect(() => create(setup)).toThrow(message);
  });
});
