import { expect, test, vi } from 'vitest';
import { HOTKEYS } from '../../../src/devices/keys.js';
import { arkapong, createRandom, defineRules, mazeChase, rollABall } from '../../../src/engine.js';
import { eventsOf } from '../../../src/game/core/rules.js';
import { afterEachStep, catcherWith, definition, thrownBy, v1, v2 } from './support.ts';

const { id, version, actions, create, step } = definition;
const names = (count) => Array.from({ length: count }, (_, index) => `a${index}`);

test('five fields make whole rules, which add nothing to the state', () => {
  const rules = defineRules({ id, version, actions, create, step });
  const state = rules.create();
  expect(state).toStrictEqual(create({ seed: 0, difficulty: 'normal' }));
  expect(rules).toMatchObject({ id, version, actions, hasAutopilot: false, modes: {}, older: [] });
  expect(rules.autopilot(state)).toEqual({ left: false, right: false });
  expect(rules.outcome({ ...state, score: 4 }, 0)).toEqual({ score: 4, won: false });
  expect(rules.outcome({ ...state, won: true }, 0)).toEqual({ score: 0, won: true });
  expect(() => rules.apply(state, { type: 'cheat' })).toThrow('catcher has none');
  expect(eventsOf(state)).toEqual([]);
});

test('create is given a checked setup, and step every action', () => {
  const spies = { create: vi.fn(create), step: vi.fn(step) };
  const rules = catcherWith(spies);
  const state = rules.create({ difficulty: ' HARD', mode: 'classic' });
  expect(spies.create.mock.calls).toStrictEqual([[{ seed: 0, difficulty: 'hard' }]]);
  rules.step(state);
  rules.step(state, { left: 1, jump: true });
  expect(spies.step.mock.calls.map(([, input]) => input)).toStrictEqual([
    { left: false, right: false },
    { left: true, right: false },
  ]);
  expect(() => rules.create({ seed: '7' })).toThrow('seed must be a finite number');
  expect(() => rules.create({ level: 2 })).toThrow('one of seed, difficulty, mode');
});

test('a game that is over does not reach step', () => {
  const over = { ...v1.create(), over: true };
  expect(v1.step(over, { left: true })).toBe(over);
});

test.each([1, 8, 9, 16])('each of %i actions has a bit of its own', (count) => {
  const { codec, actions } = catcherWith({ actions: names(count) });
  for (const action of actions) {
    const bytes = codec.pack({ [action]: true });
    expect(bytes).toHaveLength(Math.ceil(count / 8));
    const input = codec.unpack(Uint8Array.from(bytes));
    expect(input).toEqual(Object.fromEntries(actions.map((each) => [each, each === action])));
  }
});

test.each([
  [{ title: 'Catcher' }, /A name in the rules must be one of id, .*"title"/],
  ...[undefined, '', 'Snake', 'a_b', 'a.b', '2048', 'a'.repeat(41)].map((id) => [
    { id },
    /^id must be 1 to 40/,
  ]),
  [{ id: 'daily' }, /^id must be none of arcade, daily/],
  ...[undefined, 0, 1.5, '1', 1e6].map((version) => [{ version }, /^version must be a whole/]),
  [{ actions: 'up' }, /^actions must be a list/],
  [{ actions: [] }, /^actions.length must be a whole number from 1 to 16/],
  [{ actions: names(17) }, /^actions.length must be a whole number from 1 to 16/],
  [{ actions: ['up', 'up'] }, /^actions\[1\] must be unlike/],
  [{ actions: ['go up'] }, /^actions\[0\] must be 1 to 32/],
  [{ actions: ['toString'] }, /^actions\[0\] must be a name that/],
  ...Object.keys(HOTKEYS).map((key) => [{ actions: [key] }, /^actions\[0\] must be none of/]),
  [{ create: undefined }, /^create must be a function/],
  [{ step: {} }, /^step must be a function/],
  [{ autopilot: true }, /^autopilot must be a function/],
  [{ codec: { pack: () => [] } }, /^codec.unpack must be a function/],
  [{ setupFields: ['seed'] }, /^setupFields\[0\] must be none of/],
  [{ modes: { classic: { create, step } } }, /^A name in modes must be none of/],
  [{ modes: { fast: { create } } }, /^modes.fast.step must be a function/],
  [{ older: [definition] }, /^older\[0\] must be what defineRules returns/],
  [{ older: [v1] }, /^older\[0\].version must be below 1/],
  [{ version: 2, older: [v1, v1] }, /^older\[1\].version must be unlike/],
  [{ id: 'other', version: 2, older: [v1] }, /^older\[0\].id must be "other"/],
  [{ version: 3, older: [v2] }, /^modes.rich must be kept/],
])('the definition %j is refused', (fields, message) => {
  expect(() => catcherWith(fields)).toThrow(message);
});

test.each([
  [() => undefined, 'What it returns must be a state'],
  [() => Promise.reject(new Error('Async')), 'What it returns must be a state'],
  [(state) => ({ ...state, tick: 0 }), 'tick must be 1, one more than before, but is 0'],
  [(state) => ({ ...state, score: NaN }), 'score must be a finite number, but is NaN'],
  [(state) => ({ ...state, over: 0 }), 'over must be true or false'],
  [(state) => ({ ...state, events: {} }), 'events must be a list'],
])('a bad state from step is named: %#', (change, message) => {
  const rules = afterEachStep(change);
  const error = thrownBy(() => rules.step(rules.create()));
  expect(error.name).toBe('RulesError');
  expect(error.message).toContain(`The rules of catcher failed in step at tick 0: ${message}`);
});

test('a bad first state is named', () => {
  expect(catcherWith({ create() {} }).create).toThrow('failed in create: What it returns');
  expect(catcherWith({ create: () => ({ tick: 1 }) }).create).toThrow('tick must be 0, but is 1');
});

test('a mode has rules of its own, which the game finds by the state’s mode', () => {
  expect(v2.modes.rich).toMatchObject({ id, version: 2, actions: v2.actions, modes: {} });
  expect(() => v2.create({ mode: 'rich' })).toThrow('The state’s mode must be "rich"');
  const named = (setup) => ({ ...create(setup), mode: setup.mode });
  const bonus = (state) => ({ ...state, tick: state.tick + 1, score: 5 });
  const rules = catcherWith({ modes: { bonus: { create: named, step: bonus } } });
  expect(rules.step(rules.create({ mode: 'bonus' })).score).toBe(5);
  expect(rules.step(rules.create()).score).toBe(0);
});

test('the built-in games are rules of the same kind', () => {
  const facts = [arkapong, mazeChase, rollABall].map(({ id, hasAutopilot, modes }) => [
    id,
    hasAutopilot,
    ...Object.keys(modes),
  ]);
  expect(facts).toEqual([
    ['arkapong', true, 'survival', 'campaign', 'versus', 'ascent'],
    ['maze-chase', true, 'rush', 'hunt'],
    ['roll-a-ball', true, 'tour', 'party'],
  ]);
});

test('a generator goes on from its state', () => {
  const whole = createRandom(0.5);
  let state = 0.5;
  for (let draw = 0; draw < 100; draw++) {
    const resumed = createRandom(state);
    expect(resumed.next()).toBe(whole.next());
    state = resumed.state;
  }
  expect(createRandom(1).next()).not.toBe(createRandom(1.5).next());
});

test('a generator draws every value of a range, and refuses an empty one', () => {
  const random = createRandom(7);
  const drawn = (draw) => [...new Set(Array.from({ length: 200 }, draw))].sort();
  expect(drawn(() => random.int(2, 5))).toEqual([2, 3, 4, 5]);
  expect(drawn(() => random.pick(['a', 'b']))).toEqual(['a', 'b']);
  expect(() => random.int(3, 2)).toThrow('max must be a whole number from 3');
  expect(() => random.pick([])).toThrow('items must be a list of one item or more');
  expect(() => createRandom(undefined)).toThrow('must be a finite number');
});
