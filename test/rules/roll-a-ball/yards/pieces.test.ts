/** What each thing in a yard does to a ball. */
import { expect, test } from 'vitest';
import { BALL_RADIUS } from '../../../../src/game/roll-a-ball/world.js';
import { STOREY, tileAt } from '../../../../src/game/roll-a-ball/yards/tiles.js';
import { eventsOf, history, holding, play, speedOf } from '../stage.js';
import { inYard, yardNamed } from './stage.js';

const ballAfter = (...parts) => play(...parts).players[0];
const floorOf = ({ y }) => (y - BALL_RADIUS) / STOREY;

test('a ball rolls straight over the seams between tiles', () => {
  const balls = history(inYard('courtyard', [[1, 9]]), 100, holding({ x: 1 })).map(
    ({ players }) => players[0],
  );
  expect(balls.at(-1).x - balls[0].x).toBeGreaterThan(8);
  for (const { y, z } of balls)
    expect([y, z]).toEqual([expect.closeTo(BALL_RADIUS), expect.closeTo(balls[0].z)]);
});

test('a ramp is climbed by pushing, and a ball that is left on one rolls down', () => {
  const climb = history(inYard('hillside', [[11, 9]]), 70, holding({ z: -1 }));
  expect(floorOf(climb.at(-1).players[0])).toBeCloseTo(1, 0);
  expect(floorOf(ballAfter(inYard('hillside', [[12, 7]]), 200))).toBeCloseTo(0);
});

test('a step stops a rolling ball, and a jump clears one floor but not two', () => {
  const beside = inYard('podium', [[4, 8]]);
  expect(floorOf(ballAfter(beside, 60, holding({ x: -1 })))).toBeCloseTo(0);
  const jumped = play(play(beside, 60, holding({ x: -1 })), 1, holding({ x: -1, jump: true }));
  expect(floorOf(ballAfter(jumped, 70, holding({ x: -1 })))).toBeCloseTo(1);
  const heights = history(beside, 90, holding({ jump: true })).map(({ players }) => players[0]);
  expect(Math.max(...heights.map(floorOf))).toBeLessThan(2);
});

test('a ball that falls comes back a second later, at rest on the last safe tile', () => {
  const worlds = history(inYard('islands', [[5, 10]]), 200, ({ tick }) => ({
    players: [{ z: tick < 60 ? -0.7 : 0 }],
  }));
  const [fell, returned] = ['fall', 'respawn'].map((type) =>
    worlds.find((world) => eventsOf(world, type).length > 0),
  );
  expect(returned.tick - fell.tick).toBe(60);
  expect(returned.players[0]).toMatchObject({ score: 0, vx: 0, vz: 0 });
  expect(tileAt(yardNamed('islands').yard, returned.players[0])).toMatchObject({
    column: 5,
    row: 10,
  });
});

test('a bumper sends back even a slow ball fast', () => {
  const worlds = history(inYard('pinball', [[7, 3]]), 120, holding({ z: 0.3 }));
  const [ball] = worlds.find((world) => eventsOf(world, 'bumper').length > 0).players;
  expect(ball.vz).toBeLessThan(-9);
});

test('a push does far less on ice', () => {
  const [onIce, onFloor] = [inYard('rink', [[3, 4]]), inYard('courtyard', [[3, 9]])].map((world) =>
    speedOf(ballAfter(world, 20, holding({ x: 1 }))),
  );
  expect(onIce).toBeGreaterThan(0);
  expect(onIce).toBeLessThan(onFloor / 3);
});

test('a pad shoots a ball its way, and says so once', () => {
  const worlds = history(inYard('speedway', [[5, 10]]), 6);
  expect(worlds.at(-1).players[0].vx).toBeGreaterThan(15);
  expect(eventsOf(worlds, 'boost')).toHaveLength(1);
});

test('a bar sweeps away a ball that stands still', () => {
  const first = inYard('windmills', [[4, 6]]);
  const worlds = history(first, 150);
  expect(eventsOf(worlds, 'knock').length).toBeGreaterThan(0);
  expect(Math.abs(worlds.at(-1).players[0].x - first.players[0].x)).toBeGreaterThan(1);
});

test('a cube in the air takes a jump', () => {
  const under = inYard('podium', [[7, 7]]);
  expect(ballAfter(under, 40).score).toBe(0);
  expect(ballAfter(under, 40, holding({ jump: true })).score).toBe(1);
});
