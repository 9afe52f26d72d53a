import { describe, expect, it } from 'vitest';
import { floorSpotAt } from '../../../src/components/games/roll-a-ball/camera.js';
import {
  createControls,
  ROLL_A_BALL_KEYS,
  stickJump,
} from '../../../src/components/games/roll-a-ball/controls.js';
import { createInputs } from '../../../src/devices/inputs.js';
import { autopilot, create, eventsOf, history, speedOf, stage } from './stage.js';

const actionOf = (code) =>
  Object.keys(ROLL_A_BALL_KEYS).find((name) => ROLL_A_BALL_KEYS[name].includes(code));
const inputsWith = ({ keys = [], ...rest }) => ({
  ...createInputs(),
  held: new Map(keys.map((code) => [code, actionOf(code)])),
  ...rest,
});
const read = (hands, world = create({ players: 3 }), controls = createControls()) =>
  controls
    .read(inputsWith(hands), world)
    .players.map(({ x = 0, z = 0, jump = false }) => ({ x, z, jump }));
const pointerAt = (x, y) => ({ x, y, aspect: 1.6, isInside: true });
const pad = (index, x, pressed = []) => ({ index, x, y: 0, pressed });
const IDLE = { x: 0, z: 0, jump: false };

describe('the keys', () => {
  it.each([
    ['ArrowUp', 0, { z: -1 }],
    ['ArrowDown', 0, { z: 1 }],
    ['ArrowLeft', 0, { x: -1 }],
    ['ArrowRight', 0, { x: 1 }],
    ['ShiftRight', 0, { jump: true }],
    ['Enter', 0, { jump: true }],
    ['KeyW', 1, { z: -1 }],
    ['KeyS', 1, { z: 1 }],
    ['KeyA', 1, { x: -1 }],
    ['KeyD', 1, { x: 1 }],
    ['ShiftLeft', 1, { jump: true }],
    ['Space', 1, { jump: true }],
    ['KeyB', 2, { jump: true }],
  ])('give %s to seat %d alone', (code, seat, wish) => {
    expect(read({ keys: [code] })).toEqual([IDLE, IDLE, IDLE].with(seat, { ...IDLE, ...wish }));
  });

  it('serve three at once, and the later of two opposites wins', () => {
    expect(read({ keys: ['ArrowLeft', 'ArrowRight', 'KeyW', 'KeyA', 'Space', 'KeyB'] })).toEqual([
      { x: 1, z: 0, jump: false },
      { x: -1, z: -1, jump: true },
      { x: 0, z: 0, jump: true },
    ]);
  });

  it.each([
    [0.9, 1],
    [2.8, 0],
  ])('turn a tap at height %d into %d jumps on landing', (y, jumps) => {
    const controls = createControls();
    const hands = (world) =>
      controls.read(inputsWith({ tapped: world.tick ? [] : ['jump'] }), world);
    expect(eventsOf(history(stage([{ y }]), 60, hands), 'jump')).toHaveLength(jumps);
  });
});

describe('the pointer', () => {
  it('pushes toward its spot, harder with distance, and never harder than a key', () => {
    const pointer = pointerAt(0.6, 0.4);
    const spot = floorSpotAt(pointer);
    const strengths = [0.5, 1, 2, 4, 12].map((distance) => {
      const ball = { x: spot.x - 0.6 * distance, z: spot.z + 0.8 * distance };
      const { x, z } = read({ pointer }, stage([{}, {}, ball]))[2];
      expect(x / z).toBeCloseTo(-0.75, 9);
      return x / 0.6;
    });
    expect(strengths).toEqual([1 / 6, 1 / 3, 2 / 3, 1, 1].map((share) => expect.closeTo(share, 9)));
  });

  it('reaches the same top speed as the keys', () => {
    const controls = createControls();
    const inputs = inputsWith({ keys: ['ArrowRight', 'KeyD', 'KeyS'], pointer: pointerAt(1, 0.3) });
    const start = stage([
      { x: -10, z: 9 },
      { x: -10, z: -7 },
      { x: -10, z: -10 },
    ]);
    const { players } = history(start, 150, (world) => controls.read(inputs, world)).at(-1);
    const [straight, diagonal, pointed] = players.map(speedOf);
    expect(straight).toBeGreaterThan(8.5);
    expect(diagonal).toBeCloseTo(straight, 6);
    expect(pointed).toBeCloseTo(straight, 6);
  });

  it('lets go when it leaves the game', () => {
    expect(read({ pointer: { ...pointerAt(1, 1), isInside: false } })[2]).toEqual(IDLE);
  });

  it('still pushes away from the viewer when far above the field', () => {
    expect(read({ pointer: pointerAt(0.5, -4) })[2].z).toBeCloseTo(-1, 6);
  });
});

describe('a seat', () => {
  it('can have a stick, a gamepad or a bot', () => {
    const world = create({ players: 3 });
    const sticks = [undefined, { x: 0.2, y: -0.5 }];
    const hands = {
      keys: ['KeyA'],
      sticks,
      tapped: [stickJump(1)],
      pads: [pad(0, -1, ['confirm'])],
    };
    expect(read(hands, world, createControls(['bot', 'stick', 'gamepad']))).toEqual([
      autopilot(world).players[0],
      { x: 0.2, z: -0.5, jump: true },
      { x: -1, z: 0, jump: true },
    ]);
  });

  const pushes = (controls, seats, ...pads) =>
    read({ pads }, create({ players: seats.length }), controls).map(({ x }) => x);

  it('keeps its gamepad when another is unplugged, or when all are away for a moment', () => {
    const seats = ['gamepad', 'gamepad'];
    const controls = createControls(seats);
    expect(pushes(controls, seats, pad(0, 0.1), pad(1, 0.2))).toEqual([0.1, 0.2]);
    expect(pushes(controls, seats, pad(1, 0.2))).toEqual([0, 0.2]);
    expect(pushes(controls, seats)).toEqual([0, 0]);
    expect(pushes(controls, seats, pad(1, 0.2))).toEqual([0, 0.2]);
    expect(pushes(controls, seats, pad(1, 0.2), pad(2, 0.3))).toEqual([0.3, 0.2]);
  });

  it.each([[['keyboard', 'keyboard']], [['gamepad', 'keyboard']]])(
    'takes the gamepad that player 1 had with %j',
    (before) => {
      expect(pushes(createControls(before), before, pad(0, 1))).toEqual([1, 0]);
      expect(
        pushes(createControls(['keyboard', 'gamepad']), ['keyboard', 'gamepad'], pad(0, 1)),
      ).toEqual([0, 1]);
    },
  );
});
