import { describe, expect, it } from 'vitest';
import {
  checkBoolean,
  checkChoice,
  checkEntries,
  checkFields,
  checkNumber,
  checkText,
  checkWholeNumber,
  numberOr,
  refuse,
} from '../../../src/game/core/check.js';

describe('a refusal', () => {
  it.each([
    ['text', '7', '"7"'],
    ['a number', 7.5, '7.5'],
    ['NaN', NaN, 'NaN'],
    ['a bigint', 7n, '7n'],
    ['null', null, 'null'],
    ['a symbol', Symbol('seven'), 'Symbol(seven)'],
    ['a list', [7], 'a list'],
    ['a function', () => 7, 'a function'],
    ['an object', { seven: 7 }, 'an object'],
    ['an object with no prototype', Object.create(null), 'an object'],
    ['a Set', new Set([7]), 'a Set'],
    ['long text', 'x'.repeat(1000), `"${'x'.repeat(40)}…"`],
  ])('names the value, what is allowed, and %s that was given', (_, value, shown) => {
    expect(() => refuse('size', value, 'seven')).toThrow(`size must be seven, but is ${shown}.`);
  });
});

describe('checks', () => {
  it('take only finite numbers as numbers', () => {
    expect(checkNumber('seed', -0.5)).toBe(-0.5);
    for (const bad of [NaN, Infinity, '1', null]) {
      expect(() => checkNumber('seed', bad)).toThrow('seed must be a finite number');
    }
  });

  it('take whole numbers within both limits', () => {
    expect([2, 4].map((good) => checkWholeNumber('size', good, 2, 4))).toEqual([2, 4]);
    for (const bad of [1, 5, 2.5, '3', NaN]) {
      expect(() => checkWholeNumber('size', bad, 2, 4)).toThrow('a whole number from 2 to 4');
    }
  });

  it('convert nothing into a boolean or text', () => {
    expect(checkBoolean('muted', false)).toBe(false);
    expect(checkText('name', '')).toBe('');
    expect(() => checkBoolean('muted', 'false')).toThrow('muted must be true or false');
    expect(() => checkText('name', 1)).toThrow('name must be text');
  });

  it('match a choice whatever its letter case and surrounding space', () => {
    expect(checkChoice('key', ' ARROWup\n', ['ArrowUp', 'ArrowDown'])).toBe('ArrowUp');
    expect(() => checkChoice('key', false, ['a', 'b'])).toThrow('key must be one of a, b');
  });

  it('leave out fields that are undefined', () => {
    expect(checkFields('setup', { a: 0, b: undefined }, ['a'])).toEqual([['a', 0]]);
  });

  it('name an unknown field and list the known ones', () => {
    expect(() => checkFields('setup', { c: 1 }, ['a', 'b'])).toThrow(
      'A name in setup must be one of a, b, but is "c".',
    );
  });

  it.each([
    [null],
    ['a'],
    [['a']],
    [new Set(['a'])],
    [new Map([['a', true]])],
    [Promise.resolve({})],
  ])('refuse %o in place of an object, instead of finding it empty', (bad) => {
    expect(() => checkEntries('options', bad)).toThrow('options must be an object');
  });

  it('take the fields of a class instance or of an object with no prototype', () => {
    class Settings {
      a = 1;
    }
    for (const good of [new Settings(), Object.assign(Object.create(null), { a: 1 })]) {
      expect(checkEntries('options', good)).toEqual([['a', 1]]);
    }
  });

  it('take the exports of a module', async () => {
    const exports = await import('../../../src/engine.js');
    expect(checkEntries('options', exports)).toContainEqual(['arkapong', exports.arkapong]);
  });

  it('count anything but a number as absent in an input', () => {
    const given = [0, -Infinity, NaN, '1', null, undefined];
    expect(given.map((value) => numberOr(value, 9))).toEqual([0, -Infinity, 9, 9, 9, 9]);
  });
});
