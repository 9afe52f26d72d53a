import { expect, test } from 'vitest';
import { defineRules, arkapong, checkRules, mazeChase, rollABall } from '../../../src/engine.js';
import INEXACT_MATH from '../../../src/game/core/inexactMath.json';
import { afterEachStep, catcherWith, definition, v2 } from './support.ts';

const adding = (value) => afterEachStep((state) => ({ ...state, extra: value(state) }));

test('a sound game passes', () => {
  expect(() => checkRules(v2)).not.toThrow();
});

test.each([arkapong, mazeChase, rollABall])('$id passes in every mode', (rules) => {
  expect(() => checkRules(rules, { games: 2, ticks: 900 })).not.toThrow();
});

test.each(INEXACT_MATH)('Math.%s is found, even if its result is unused', (name) => {
  const rules = afterEachStep((state) => (Math[name](1, 1), state));
  expect(() => checkRules(rules)).toThrow(`step at tick 0 calls Math.${name},`);
});

test.each([
  ['Date.now', () => Date.now()],
  ['Date', () => new Date().getFullYear()],
  ['performance.now', () => performance.now()],
  ['crypto.randomUUID', () => crypto.randomUUID()],
])('%s is found', (name, read) => {
  expect(() => checkRules(adding(read))).toThrow(`calls ${name},`);
});

test('a fixed date, a -0, a shared constant and an impure autopilot are allowed', () => {
  const shared = { x: 1 };
  const rules = adding(() => [new Date(0).getTime(), -0, shared, shared]);
  expect(() => checkRules(rules)).not.toThrow();
  const autopilot = () => ({ left: Math.random() < 0.5 });
  expect(() => checkRules(catcherWith({ autopilot }))).not.toThrow();
});

test('the globals are put back, after a pass and after a failure', () => {
  const read = () => [Date, Date.now, performance.now, Object.getOwnPropertyDescriptors(Math)];
  const before = read();
  checkRules(v2, { games: 1 });
  expect(() => checkRules(adding(() => Math.random()))).toThrow('Math.random');
  expect(read()).toEqual(before);
  expect(Object.hasOwn(performance, 'now')).toBe(false);
});

test.each([
  [() => ({ list: [1, NaN] }), 'state.extra.list[1] is NaN'],
  [() => undefined, 'state.extra is undefined'],
  [() => new Array(2), 'state.extra[0] is undefined'],
  [() => new Map(), 'state.extra is an instance of Map'],
  [
    () => ({
      'a b': new (class Food {
        x = 1;
      })(),
    }),
    'state.extra["a b"] is an instance of Food',
  ],
  [() => () => 1, 'state.extra is a function'],
  [(state) => (state.self = state), 'state.extra.self is a cycle'],
])('what is not plain JSON is named: %#', (value, message) => {
  expect(() => checkRules(adding(value))).toThrow(message);
});

test('a mutation is named', () => {
  const create = (setup) => ({ ...definition.create(setup), trail: [] });
  const step = (state, input) => (state.trail.push(1), definition.step(state, input));
  expect(() => checkRules(catcherWith({ create, step }))).toThrow(
    'step at tick 0 mutates the state that it is given: state.trail[0]',
  );
  const inPlace = catcherWith({ step: (state) => (state.tick++, { ...state }) });
  expect(() => checkRules(inPlace)).toThrow('mutates the state that it is given: state.tick');
});

test('state outside the state is found', () => {
  let hidden = 0;
  const counting = (state, input) => ({ ...definition.step(state, input), extra: hidden++ });
  const reading = (state, input) => ({ ...definition.step(state, input), extra: hidden });
  const resetting = (setup) => ((hidden = setup.seed), definition.create(setup));
  for (const fields of [
    { step: counting },
    { create: resetting, step: counting },
    { create: resetting, step: reading },
    { create: (setup) => ({ ...definition.create(setup), extra: hidden++ }) },
  ])
    expect(() => checkRules(catcherWith(fields))).toThrow('is not deterministic: state.extra');
});

test('a -0 that matters is found', () => {
  const rules = afterEachStep((state) => ({ ...state, zero: -0, isLeft: 1 / state.zero < 0 }));
  expect(() => checkRules(rules)).toThrow('step at tick 1 is not deterministic: state.isLeft');
});

test('a fault in a further mode is found, with the setup that shows it', () => {
  const step = (state, input) => (input.left ? state.no.field : definition.step(state, input));
  const rules = catcherWith({ modes: { bad: { create: definition.create, step } } });
  expect(() => checkRules(rules)).toThrow(/"mode":"bad"}: step at tick \d+ failed: Cannot read/);
  expect(() => checkRules(rules, { setup: { mode: 'classic' } })).not.toThrow();
});

test('bad arguments are named', () => {
  expect(() => checkRules(definition)).toThrow('rules must be what defineRules returns');
  expect(() => checkRules(v2, { games: 0 })).toThrow('games must be a whole number from 1');
  expect(() => checkRules(v2, { seeds: 3 })).toThrow('one of games, ticks, setup');
});

test.each([
  [{ events: ['hit'] }, 'an event is not a { type }'],
  [{ lives: 'three' }, 'lives is not a whole number'],
  [{ score: 0.5 }, 'the score 0.5, which is not a whole number'],
])('a state with %j, which the screens cannot show, is named', (fields, message) => {
  const rules = defineRules({
    id: 'shown',
    version: 1,
    actions: ['fire'],
    create: () => ({ tick: 0, over: false, score: 0 }),
    step: (state) => ({ ...state, tick: state.tick + 1, ...fields }),
  });
  expect(() => checkRules(rules, { ticks: 5 })).toThrow(message);
});
