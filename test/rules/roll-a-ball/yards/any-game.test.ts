/** What holds in every yard, whatever the players do. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BALL_RADIUS, distanceBetween } from '../../../../src/game/roll-a-ball/world.js';
import { barAt } from '../../../../src/game/roll-a-ball/yards/bars.js';
import { FALL_TICKS } from '../../../../src/game/roll-a-ball/yards/falls.js';
import {
  contactWithBlock,
  contactWithCapsule,
} from '../../../../src/game/roll-a-ball/yards/shapes.js';
import { isGround } from '../../../../src/game/roll-a-ball/yards/tiles.js';
import { autopilot, create, deepFreeze, eventsOf, step, throughJson } from '../stage.js';
import { YARDS } from './stage.js';

const axis = fc.double({ min: -1, max: 1, noNaN: true });
/** Chasing a rival or a bar makes the crowds and the squeezes. */
const wish = fc.record({
  aim: fc.constantFrom('push', 'push', 'rival', 'bar', 'cube'),
  x: axis,
  z: axis,
  jump: fc.boolean(),
});
const scripts = fc.array(fc.tuple(fc.integer({ min: 10, max: 150 }), fc.tuple(wish, wish, wish)), {
  minLength: 12,
  maxLength: 16,
});

const barsOf = (yard, { yardTicks }) => yard.bars.map((bar) => barAt(yard, bar, yardTicks));

function inputFor(yard, world, wishes) {
  const players = world.players.map((ball, seat) => {
    const { aim, x, z, jump } = wishes[seat];
    const goal = {
      rival: world.players.at(seat - 1),
      bar: barsOf(yard, world).at(-1)?.to,
      cube: world.cubes[0],
    }[aim];
    return goal ? { x: goal.x - ball.x, z: goal.z - ball.z, jump } : { x, z, jump };
  });
  return { players };
}

function run(yard, world, script, advance = step) {
  for (const [ticks, wishes] of script)
    for (let tick = 0; tick < ticks; tick++) world = advance(world, inputFor(yard, world, wishes));
  return world;
}

/** It looks at every solid, and not only those that the rules take to be near. */
function faultOf(yard, world, before) {
  const [blocks, capsules] = [
    [...yard.tiles.filter(isGround), ...yard.walls],
    [...yard.bumpers, ...barsOf(yard, world)],
  ];
  for (const [seat, ball] of world.players.entries()) {
    const isNear = ({ x, z }) => Math.abs(x - ball.x) < 3 && Math.abs(z - ball.z) < 3;
    const gaps = [
      ...blocks.filter(isNear).map((block) => contactWithBlock(ball, block).gap),
      ...capsules.map((capsule) => contactWithCapsule(ball, capsule).gap),
    ];
    const hasReturned = eventsOf(world, 'respawn').some(({ player }) => player === seat);
    if (!gaps.every((gap) => gap > -0.01)) return 'a ball is inside something';
    if (!hasReturned && !(distanceBetween(ball, before.players[seat]) < BALL_RADIUS))
      return 'a ball went far enough to pass through something';
    if (ball.fallTicks > FALL_TICKS) return 'a fallen ball did not come back';
    if (distanceBetween(ball, world.players.at(seat - 1)) < 2 * BALL_RADIUS - 0.1)
      return 'two balls overlap';
  }
}

const forWildGames = (seed, numRuns, check) =>
  fc.assert(fc.property(fc.integer(), scripts, check), { seed, numRuns, endOnFailure: true });

describe.each(YARDS)('in $name, with three wild players', ({ level, yard }) => {
  const partyOf = (seed) => create({ mode: 'party', level, seed, players: 3 });

  test('no ball sinks into or passes through anything, and each can go on to take a cube', () => {
    forWildGames(level, yard.bars.length > 0 ? 8 : 4, (seed, script) => {
      const world = run(yard, partyOf(seed), script, (before, input) => {
        const after = step(before, input);
        const fault = faultOf(yard, after, before);
        if (fault) throw new Error(`${fault}: ${JSON.stringify(after.players)}`);
        return after;
      });
      for (const ball of world.players) {
        let alone = { ...create({ mode: 'tour', level }), players: [{ ...ball, score: 0 }] };
        while (alone.players[0].score === 0 && alone.tick < 1200)
          alone = step(alone, autopilot(alone));
        expect(alone.players[0].score).toBeGreaterThan(0);
      }
    });
  });

  test('a step changes no argument, and a state kept as JSON goes on the same', () => {
    forWildGames(level, 1, (seed, script) => {
      const world = run(yard, partyOf(seed), script);
      const advance = (before, input) =>
        step(deepFreeze(before.tick % 7 ? before : throughJson(before)), deepFreeze(input));
      expect(run(yard, partyOf(seed), script, advance)).toStrictEqual(world);
      expect(throughJson(world)).toStrictEqual(world);
    });
  });
});
