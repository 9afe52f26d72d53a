import { describe, expect, it } from 'vitest';
import { floorSpotAt } from '../../../src/components/roll-a-ball/camera.js';
import {
  createControls,
  ROLL_A_BALL_KEYS,
  stickJump,
} from '../../../src/components/roll-a-ball/controls.js';
import { DESK_SEATS, partyRules, reseat } from '../../../src/components/roll-a-ball/seats.js';
import { createInputs } from '../../../src/devices/inputs.js';
import { autopilot, create, eventsOf, history, speedOf, stage } from './stage.js';

const actionOf = (code) =>
  Object.keys(ROLL_A_BALL_KEYS).find((name) => ROLL_A_BALL_KEYS[name].includes(code));
const inputsWith = ({ keys = [], ...rest }) => ({
  ...createInputs(),
  held: new Map(keys.map((code) => [code, actionOf(code)])),
  ...rest,
});
const partyOf = (seats = DESK_SEATS) => partyRules.create({ players: seats.length, seats });
const read = (hands, party = partyOf(), controls = createControls()) =>
  controls
    .read(inputsWith(hands), party)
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
    const hands = (party) =>
      controls.read(inputsWith({ tapped: party.tick ? [] : ['jump'] }), party);
    expect(
      eventsOf(history(stage([{ y }], { seats: DESK_SEATS }), 60, hands), 'jump'),
    ).toHaveLength(jumps);
  });
});

describe('the pointer', () => {
  it('pushes toward its spot, harder with distance, and never harder than a key', () => {
    const pointer = pointerAt(0.6, 0.4);
    const spot = floorSpotAt(pointer);
    const strengths = [0.5, 1, 2, 4, 12].map((distance) => {
      const ball = { x: spot.x - 0.6 * distance, z: spot.z + 0.8 * distance };
      const { x, z } = read({ pointer }, stage([{}, {}, ball], { seats: DESK_SEATS }))[2];
      expect(x / z).toBeCloseTo(-0.75, 9);
      return x / 0.6;
    });
    expect(strengths).toEqual([1 / 6, 1 / 3, 2 / 3, 1, 1].map((share) => expect.closeTo(share, 9)));
  });

  it('reaches the same top speed as the keys', () => {
    const controls = createControls();
    const inputs = inputsWith({ keys: ['ArrowRight', 'KeyD', 'KeyS'], pointer: pointerAt(1, 0.3) });
    const start = stage(
      [
        { x: -10, z: 9 },
        { x: -10, z: -7 },
        { x: -10, z: -10 },
      ],
      { seats: DESK_SEATS },
    );
    const { players } = history(start, 150, (party) => controls.read(inputs, party)).at(-1);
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
    const party = partyOf(['bot', 'stick', 'gamepad']);
    const sticks = [undefined, { x: 0.2, y: -0.5 }];
    const hands = {
      keys: ['KeyA'],
      sticks,
      tapped: [stickJump(1)],
      pads: [pad(0, -1, ['confirm'])],
    };
    expect(read(hands, party)).toEqual([
      autopilot(party).players[0],
      { x: 0.2, z: -0.5, jump: true },
      { x: -1, z: 0, jump: true },
    ]);
  });

  const pushes = (controls, seats, ...pads) =>
    read({ pads }, partyOf(seats), controls).map(({ x }) => x);

  it('keeps its gamepad when another is unplugged, or when all are away for a moment', () => {
    const [controls, seats] = [createControls(), ['gamepad', 'gamepad']];
    expect(pushes(controls, seats, pad(0, 0.1), pad(1, 0.2))).toEqual([0.1, 0.2]);
    expect(pushes(controls, seats, pad(1, 0.2))).toEqual([0, 0.2]);
    expect(pushes(controls, seats)).toEqual([0, 0]);
    expect(pushes(controls, seats, pad(1, 0.2))).toEqual([0, 0.2]);
    expect(pushes(controls, seats, pad(1, 0.2), pad(2, 0.3))).toEqual([0.3, 0.2]);
  });

  it.each([[['desk', 'desk']], [['gamepad', 'desk']]])(
    'takes the gamepad that player 1 had with %j',
    (before) => {
      const controls = createControls();
      expect(pushes(controls, before, pad(0, 1))).toEqual([1, 0]);
      expect(pushes(controls, ['desk', 'gamepad'], pad(0, 1))).toEqual([0, 1]);
    },
  );

  it('is kept through play and through a change in the number of players', () => {
    const seats = ['stick', 'bot', 'gamepad'];
    let party = partyRules.step(partyOf(seats));
    const run = { seed: 7, difficulty: 'hard' };
    const session = {
      store: { getState: () => ({ run }) },
      edit: (change) => (party = change(party)),
    };
    reseat(session, { players: 2 });
    expect(party).toEqual({ ...create({ ...run, players: 2 }), seats });
  });
});
