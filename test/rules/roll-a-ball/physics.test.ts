import fc from 'fast-check';
import { Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { DRAG, FRICTION, GRAVITY, JUMP_SPEED, PUSH } from '../../../src/game/roll-a-ball/motion.js';
import { BALL_RADIUS, distanceBetween, REACH } from '../../../src/game/roll-a-ball/world.js';
import {
  energyOf,
  eventsOf,
  history,
  holding,
  play,
  range,
  speedOf,
  stage,
  step,
  sumOf,
} from './stage.js';

const WIDTH = 2 * BALL_RADIUS;
const firstBalls = (worlds) => worlds.map(({ players }) => players[0]);
const jumpOnce = ({ tick }) => ({ players: [{ jump: tick === 0 }] });

describe('a ball on the floor', () => {
  it('gathers speed along the curve of a steady push against drag', () => {
    const topSpeed = (PUSH - FRICTION) / DRAG;
    firstBalls(history(stage([{ x: -10 }]), 150, holding({ x: 1 }))).forEach(({ vx }, index) => {
      const expected = topSpeed * (1 - Math.exp((-DRAG * (index + 1)) / 60));
      // Whole ticks lag the curve by up to one tick's drag.
      expect(Math.abs(vx / expected - 1)).toBeLessThan(0.03);
    });
  });

  it.each([
    [1, 1],
    [-1, 1],
    [0, -1],
    [1, 0.4],
    [50, -50],
  ])('is no faster pushed by (%d, %d) than straight', (x, z) => {
    const speedBy = (push) => speedOf(play(stage([{}]), 60, holding(push)).players[0]);
    expect(speedBy({ x, z })).toBeCloseTo(speedBy({ x: 1 }), 9);
  });

  it('coasts in a straight line to a dead stop', () => {
    const balls = firstBalls(history(stage([{ vx: 6, vz: -3 }]), 150));
    expect(speedOf(balls[30])).toBeGreaterThan(1);
    expect(balls[140]).toMatchObject({ vx: 0, vy: 0, vz: 0 });
    expect(balls[149]).toEqual(balls[140]);
    expect(balls[149].x).toBeCloseTo(-2 * balls[149].z, 9);
  });

  it('rolls without slipping: it turns by its path over its radius, even round a bend', () => {
    const bend = ({ tick }) => ({ players: [{ x: Math.cos(tick / 40), z: Math.sin(tick / 40) }] });
    const balls = firstBalls(history(stage([{ x: -2, z: -6 }]), 150, bend));
    const expected = new Quaternion(...balls[0].orientation);
    balls.slice(1).forEach(({ x, z, orientation }, index) => {
      const path = new Vector3(x - balls[index].x, 0, z - balls[index].z);
      const axis = new Vector3(0, 1, 0).cross(path).normalize();
      expected.premultiply(new Quaternion().setFromAxisAngle(axis, path.length() / BALL_RADIUS));
      expect(expected.angleTo(new Quaternion(...orientation))).toBeLessThan(1e-4);
    });
  });
});

describe('a jump', () => {
  const flightTicks = Math.round((2 * JUMP_SPEED * 60) / GRAVITY);

  it('is a parabola of height v²/2g that lasts 2v/g', () => {
    const balls = firstBalls(history(stage([{}]), flightTicks + 1, jumpOnce));
    const heights = balls.map(({ y }) => y - BALL_RADIUS);
    heights.slice(0, flightTicks).forEach((height, index) => {
      const time = (index + 1) / 60;
      expect(height).toBeCloseTo(JUMP_SPEED * time - (GRAVITY * time ** 2) / 2, 9);
    });
    expect(Math.max(...heights)).toBeCloseTo(JUMP_SPEED ** 2 / (2 * GRAVITY), 9);
    // It lands on the very edge of a tick, so rounding picks the side.
    expect([flightTicks, flightTicks + 1]).toContain(balls.findIndex((b) => b.isGrounded) + 1);
  });

  it('cannot be steered or repeated in the air', () => {
    const aloft = step(stage([{ vx: 3 }]), { players: [{ jump: true }] });
    expect(play(aloft, 45, holding({ x: -1, z: 1, jump: true }))).toEqual(play(aloft, 45));
  });

  it('bounces lower each time and comes to rest', () => {
    const balls = firstBalls(history(stage([{}]), 120, jumpOnce));
    const peaks = balls.filter(({ y }, at) => y > balls[at - 1]?.y && y >= balls[at + 1]?.y);
    expect(peaks.length).toBeGreaterThan(1);
    peaks.slice(1).forEach(({ y }, at) => expect(y).toBeLessThan(peaks[at].y));
    expect(balls.at(-1)).toMatchObject({ y: BALL_RADIUS, vy: 0 });
  });
});

describe('a collision', () => {
  it('hands most of the speed to a ball that is hit head on', () => {
    const { players } = step(
      stage([
        { y: 3, vx: 8 },
        { x: WIDTH + 0.05, y: 3 },
      ]),
    );
    expect(players[0].vx).toBeCloseTo((8 * (1 - 0.85)) / 2, 9);
    expect(players[1].vx).toBeCloseTo((8 * (1 + 0.85)) / 2, 9);
  });

  it.each([
    ['on the floor', BALL_RADIUS, BALL_RADIUS, ['vx', 'vz']],
    ['in the air', 3, 3.7, ['vx', 'vy', 'vz']],
    ['from above', 1.8, BALL_RADIUS, ['vx', 'vz']],
  ])('keeps momentum %s', (_, y, otherY, axes) => {
    const a = { y, vx: 7, vz: 1 };
    const x = Math.sqrt(WIDTH ** 2 - 0.5 ** 2 - (y - otherY) ** 2) + 0.02;
    const b = { x, y: otherY, z: 0.5, vx: -2, vz: -3 };
    const [met, missed] = [b, { ...b, x: 6 }].map((other) => step(stage([a, other])));
    expect(met.players[0].vx).toBeLessThan(missed.players[0].vx - 1);
    for (const axis of axes) {
      const momentumOf = (world) => sumOf(world, (ball) => ball[axis]);
      expect(momentumOf(met)).toBeCloseTo(momentumOf(missed), 9);
    }
  });

  it('with a wall turns the ball back and keeps its speed along the wall', () => {
    const [ball] = step(stage([{ x: REACH - 0.01, y: 2, vx: 8, vz: 3 }])).players;
    expect(ball).toMatchObject({ x: REACH, vz: 3 });
    expect(ball.vx).toBeLessThan(-2);
    expect(ball.vx).toBeGreaterThan(-8);
  });

  it('from above bounces the upper ball, and leaves the lower on the floor', () => {
    const worlds = history(stage([{}, { x: 0.2, y: 4 }]), 40);
    expect(worlds.every(({ players }) => players[0].y === BALL_RADIUS)).toBe(true);
    expect(Math.max(...worlds.map(({ players }) => players[1].vy))).toBeGreaterThan(4);
  });
});

describe('a ball on top of another in a corner', () => {
  const corner = { x: REACH, z: REACH };
  const stacked = () => play(stage([corner, { ...corner, y: 3, spinX: 5 }]), 300);

  it('lies still', () => {
    const world = stacked();
    const [lower, upper] = play(world, 7).players;
    expect(lower).toEqual(world.players[0]);
    expect(upper.y).toBeCloseTo(3 * BALL_RADIUS, 6);
    expect(upper.vy).toBeCloseTo(0, 6);
    expect(upper.orientation).toEqual(world.players[1].orientation);
  });

  it('can roll off, but cannot jump', () => {
    expect(eventsOf(history(stacked(), 10, holding({}, { jump: true })), 'jump')).toEqual([]);
    expect(play(stacked(), 120, holding({}, { x: -1 })).players[1].y).toBeLessThan(WIDTH);
  });
});

describe('without input', () => {
  const within = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100);
  const speed = fc.oneof(fc.constant(0), within(-1, 1), within(-9, 9));
  const offset = fc.oneof(fc.constant(0), within(0, 2.5));
  const height = fc.oneof(fc.constant(0), within(0, 4));
  const piles = fc
    .tuple(
      fc.constantFrom([0, 0], [REACH, 0], [REACH, REACH]),
      fc.array(fc.tuple(offset, height, offset, speed, speed), { minLength: 2, maxLength: 3 }),
    )
    .map(([[x, z], balls]) =>
      balls.map(([dx, dy, dz, vx, vz]) => ({ x: x - dx, y: BALL_RADIUS + dy, z: z - dz, vx, vz })),
    )
    .filter((balls) =>
      balls.every((a) => balls.every((b) => a === b || distanceBetween(a, b) >= WIDTH)),
    );

  it('no tick adds energy, in the open, by a wall or wedged in a corner', () => {
    fc.assert(
      fc.property(piles, (balls) => {
        const worlds = [stage(balls), ...history(stage(balls), 150)];
        const gains = range(150).map((at) => energyOf(worlds[at + 1]) - energyOf(worlds[at]));
        expect(Math.max(...gains)).toBeLessThan(1e-5);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('a pile comes to rest, with no ball inside another', () => {
    fc.assert(
      fc.property(piles, (balls) => {
        const worlds = history(stage(balls), 480);
        const gaps = worlds.flatMap(({ players }) =>
          players.map((ball, seat) => distanceBetween(ball, players.at(seat - 1))),
        );
        expect(Math.min(...gaps)).toBeGreaterThan(WIDTH - 1e-4);
        worlds.at(-1).players.forEach((ball, seat) => {
          expect(distanceBetween(ball, worlds.at(-2).players[seat])).toBeLessThan(1e-3);
        });
      }),
      { seed: 2, numRuns: 80 },
    );
  });
});
