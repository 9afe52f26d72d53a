import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arkapong } from '../../../src/engine.js';

const { create, step, setOptions } = arkapong;

describe('a wrong setup', () => {
  it.each([
    [{ columns: 31 }, 'columns must be a whole number from 32 to 200, but is 31.'],
    [{ columns: 201 }, 'columns must be a whole number from 32 to 200, but is 201.'],
    [{ columns: '48' }, 'columns must be a whole number from 32 to 200, but is "48".'],
    [{ rows: 17 }, 'rows must be a whole number from 18 to 120, but is 17.'],
    [{ rows: 121 }, 'rows must be a whole number from 18 to 120, but is 121.'],
    [{ rows: 20.5 }, 'rows must be a whole number from 18 to 120, but is 20.5.'],
    [{ seed: NaN }, 'seed must be a finite number, but is NaN.'],
    [{ seed: 7n }, 'seed must be a finite number, but is 7n.'],
    [
      { difficulty: 'toString' },
      'difficulty must be one of easy, normal, hard, but is "toString".',
    ],
    [{ cols: 48 }, 'must be one of seed, difficulty, columns, rows, options, mode, but is "cols".'],
    [null, 'setup must be an object, but is null.'],
    [7, 'setup must be an object, but is 7.'],
  ])('%o is refused by name, with what is allowed', (setup, message) => {
    expect(() => create(setup)).toThrow(message);
  });

  it('has null for a value that is left out', () => {
    expect(
      create({ seed: null, difficulty: null, columns: null, rows: null, options: null }),
    ).toEqual(create());
  });
});

describe('wrong options', () => {
  it.each([
    [{ muncher: 1 }, 'options.muncher must be true or false, but is 1.'],
    [{ muncher: null }, 'options.muncher must be true or false, but is null.'],
    [{ wind: true }, /A name in options must be one of aiPaddle, .*, muncher, but is "wind"/],
    [JSON.parse('{"__proto__": true}'), 'but is "__proto__"'],
    ['muncher', 'options must be an object, but is "muncher".'],
    [['muncher'], 'options must be an object, but is a list.'],
    [new Set(['muncher']), 'options must be an object, but is a Set.'],
  ])('%o are refused in a setup and in a change', (options, message) => {
    expect(() => create({ options })).toThrow(message);
    expect(() => setOptions(create(), options)).toThrow(message);
  });
});

describe("a tick's input", () => {
  const world = create();

  it.each([
    [null],
    [1],
    ['up'],
    [[]],
    [{ move: NaN }],
    [{ move: '1' }],
    [{ move: true }],
    [{ move: 1n }],
    [{ aimY: NaN }],
    [{ aimY: null }],
    [{ aimY: '3' }],
  ])('%o counts as none', (input) => {
    expect(step(world, input)).toEqual(step(world));
  });

  it.each([Infinity, -Infinity, 1e308, -1e308])(
    'of %d moves the paddle at its top speed',
    (huge) => {
      const expected = step(world, { move: Math.sign(huge) });
      expect(step(world, { move: huge })).toEqual(expected);
      expect(step(world, { aimY: huge })).toEqual(expected);
    },
  );

  it('of any kind can only move the paddle, and only within its reach', () => {
    const value = fc.oneof(
      fc.double(),
      fc.anything({ withBigInt: true, withBoxedValues: true, withNullPrototype: true }),
    );
    const idle = step(world);
    fc.assert(
      fc.property(fc.oneof(value, fc.record({ move: value, aimY: value })), (input) => {
        const next = step(world, input);
        const { y } = next.paddles.right;
        expect(Math.abs(y - 13.5)).toBeLessThanOrEqual(44 / 60 + 1e-9);
        expect(next).toEqual({ ...idle, paddles: { ...idle.paddles, right: { y, length: 5 } } });
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});
