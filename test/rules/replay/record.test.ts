import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDS, randomOf } from '../../../bench/players/hands.js';
import { loadGame } from '../../../src/components/games/load.js';
import { deflate } from '../../../src/game/replay/compress.js';
import { encodeReplay } from '../../../src/game/replay/encode.js';
import { Recording } from '../../../src/game/replay/recording.js';
import { MAX_COMMANDS, MAX_TICKS } from '../../../src/game/replay/replay.js';
import { engine as mazeEngine } from '../../../src/game/maze-chase/index.js';
import { createRecorder, readReplay } from '../../../src/replay.js';
import { GAMES } from '../../games.ts';
import { recorded, verdictOn } from './support.ts';

const SHORT_MAZE = '##########\n#H-____P.#\n##########';

const number = fc.oneof(fc.double(), fc.double({ min: -1, max: 30 }), fc.constant(undefined));
const paddle = { move: number, aimY: number };
const seat = fc.record({ x: number, z: number, jump: fc.boolean() });
const wildInput = fc.oneof(
  fc.record({
    ...paddle,
    left: fc.record(paddle),
    fire: fc.boolean(),
    turn: fc.constantFrom('up', 'down', 'left', 'right', 'sideways'),
    players: fc.array(seat, { maxLength: 4 }),
  }),
  fc.jsonValue(),
);

const SETUPS = GAMES.flatMap(({ id, fullSetup, ownRules = [] }) => [
  [id, fullSetup],
  ...ownRules.map((mode) => [id, { mode }]),
]);

test.each(SETUPS)(
  '%s %j: whatever the inputs, the replay gives the state that was played',
  (game, setup) => {
    const held = fc.array(fc.tuple(wildInput, fc.oneof(fc.nat(3), fc.nat(600))), { maxLength: 15 });
    fc.assert(
      fc.property(fc.integer(), held, (seed, script) => {
        const recorder = createRecorder(game, { ...setup, seed });
        for (const [input, ticks] of script)
          for (let tick = 0; tick < ticks; tick++) recorder.step(input);
        const text = recorder.encode();
        expect(text).toMatch(/^[\w-]+$/);
        const { tick: ticks, over } = recorder.state;
        expect(readReplay(text)).toMatchObject({ game, ticks, over, setup: { ...setup, seed } });
        expect(readReplay(text).state).toEqual(recorder.state);
      }),
      { seed: 1, numRuns: 15 },
    );
  },
);

test('an analogue input is rounded before it is played', () => {
  expect(createRecorder('arkapong').step({ aimY: 13.53 }).paddles.right.y).toBe(13.5);
  expect(createRecorder('arkapong').step({ aimY: 13.55 }).paddles.right.y).toBe(13.5625);
});

test('commands are kept at their ticks, but not those that change nothing', () => {
  const recorder = recorded('arkapong', { seed: 7 }, 50);
  const command = { type: 'setOptions', options: { pointsBlocks: true } };
  recorder.apply(command);
  recorder.apply(command);
  command.options.muncher = true;
  const result = readReplay(recorder.encode());
  expect(result.commands).toEqual([
    { tick: 50, type: 'setOptions', options: { pointsBlocks: true } },
  ]);
  expect(result.state).toEqual(recorder.state);
  expect(() => recorder.apply({ type: 'playOn' })).toThrow('A command must be one of setOptions');
});

test('a won game that is played on is one replay', () => {
  const recorder = recorded('maze-chase', { maze: SHORT_MAZE, lastLevel: 1 }, 999, () => ({
    turn: 'right',
  }));
  expect(readReplay(recorder.encode())).toMatchObject({ won: true, over: true, score: 10 });
  recorder.apply({ type: 'playOn' });
  recorder.step();
  expect(readReplay(recorder.encode())).toMatchObject({
    won: true,
    over: false,
    state: { level: 2 },
  });
});

test('a text that was not deflated is the same replay', () => {
  const recording = new Recording('maze-chase', mazeEngine, { seed: 3 });
  for (let tick = 0; tick < 900; tick++) recording.step(mazeEngine.autopilot(recording.state));
  expect(readReplay(encodeReplay(recording.toReplay())).state).toEqual(recording.state);
});

test('a bad game or setup is refused by name', () => {
  expect(() => createRecorder('pong')).toThrow('game must be one of arkapong, maze-chase');
  expect(() => createRecorder('roll-a-ball', { mode: 'x' })).toThrow('mode must be one of classic');
  expect(() => createRecorder('arkapong', { rows: 1 })).toThrow('rows must be');
  expect(verdictOn(createRecorder(' Maze-Chase', { mode: 'CLASSIC' }).encode())).toBe('accepted');
});

test.each([
  ['ticks', MAX_TICKS, (recording) => recording.step()],
  ['commands', MAX_COMMANDS, (recording) => recording.apply({ type: 'any' })],
])('a game with too many %s goes on unrecorded', (_, limit, change) => {
  const counter = {
    ...mazeEngine,
    recreate: undefined,
    create: () => ({ tick: 0, changes: 0 }),
    step: ({ tick, changes }) => ({ tick: tick + 1, changes: changes + 1 }),
    apply: ({ tick, changes }) => ({ tick, changes: changes + 1 }),
  };
  const recording = new Recording('counter', counter, {});
  for (let count = 0; count < limit; count++) change(recording);
  expect([recording.isTooLong, recording.toReplay().game]).toEqual([false, 'counter']);
  for (let count = 0; count < 3; count++) change(recording);
  expect([recording.isTooLong, recording.state.changes]).toEqual([true, limit + 3]);
  expect(() => recording.toReplay()).toThrow(expect.objectContaining({ code: 'too-long' }));
});

describe.each(Object.entries(HANDS))('a minute of %s', (game, hands) => {
  test.each(Object.keys(hands))('by %s keeps to its size', async (device) => {
    const { rules } = await loadGame(game);
    // A game may be over in seconds, so the inputs of several are strung together.
    const inputs = [];
    for (let seed = 1; inputs.length < 3600; seed++) {
      const play = hands[device](rules, randomOf(seed));
      recorded(game, { seed }, 3600, (state) => {
        const input = play(state);
        inputs.push(rules.codec.pack(input, state));
        return input;
      });
    }
    const bytes = Uint8Array.from(inputs.slice(0, 3600).flat());
    const minute = { game, rules: 1, setup: { seed: 1 }, ticks: 3600, inputs: bytes, commands: [] };
    expect(encodeReplay(minute, deflate).length).toBeLessThan(device === 'keys' ? 1000 : 5000);
  });
});
