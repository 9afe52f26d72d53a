import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { unseal } from '../../../src/game/replay/envelope.js';
import { MAX_COMMANDS, MAX_TICKS } from '../../../src/game/replay/replay.js';
import { readReplay, verifyReplay } from '../../../src/replay.js';
import { GAMES } from '../../games.ts';
import { forged, recorded, sealed, verdictOn } from './support.ts';

const MAZE = '##########\n#H-____P.#\n##########';
const HARD = recorded('arkapong', { seed: 7, difficulty: 'hard' }, 600).encode();
const rest = (ticks) => Array.from({ length: ticks / 250 }, () => [0, 250]).flat();

describe('a contest’s check', () => {
  test.each([
    ['accepted', { seed: 7, difficulty: 'hard' }],
    ['accepted', { difficulty: 'hard' }],
    ['accepted', { difficulty: 'hard', columns: 48, options: { muncher: false }, mode: 'classic' }],
    ['mismatch', { seed: 8, difficulty: 'hard' }],
    ['mismatch', { seed: 7 }],
    ['mismatch', undefined],
    ['mismatch', { difficulty: 'hard', rows: 30 }],
    ['mismatch', { difficulty: 'hard', options: { growBlock: true } }],
  ])('gives %s for the setup %j', (verdict, setup) => {
    expect(verdictOn(HARD, { game: 'arkapong', setup })).toBe(verdict);
  });

  test('refuses another game, and says which', () => {
    expect(() => verifyReplay(HARD, { game: 'maze-chase' })).toThrow(
      'is of arkapong, not of maze-chase',
    );
  });

  test('refuses options that were switched on and off again, unless they are allowed', () => {
    const recorder = recorded('arkapong', {}, 10);
    recorder.apply({ type: 'setOptions', options: { pointsBlocks: true } });
    recorder.apply({ type: 'setOptions', options: { pointsBlocks: false } });
    expect(verdictOn(recorder.encode(), { game: 'arkapong' })).toBe('mismatch');
    expect(verdictOn(recorder.encode(), { game: 'arkapong', commands: ['setOptions'] })).toBe(
      'accepted',
    );
  });

  test('takes a maze that was saved another way for the same', () => {
    const text = recorded('maze-chase', { maze: MAZE }, 10).encode();
    const maze = `\r\n${MAZE.replaceAll('\n', '\r\n')}\r\n`;
    expect(verdictOn(text, { game: 'maze-chase', setup: { maze } })).toBe('accepted');
    expect(verdictOn(text, { game: 'maze-chase' })).toBe('mismatch');
  });

  test.each([{ game: 'arkapong', seed: 7 }, { game: 'arkapong', commands: 'setOptions' }, {}])(
    'does not pass on %j, which is the site’s own mistake',
    (expected) => expect(verdictOn(HARD, expected)).toMatch(/^no code: .* must be/),
  );

  test('trusts no figure in the replay', () => {
    expect(readReplay(forged({ score: 999, won: true }))).toMatchObject({ score: 0, won: false });
  });
});

test.each([
  ['wrapped', HARD.replace(/.{20}/g, '$&\r\n  ')],
  ['saved with a byte order mark', `\ufeff${HARD}\n`],
  ['broken by unseen marks', HARD.replace(/.{30}/g, '$&\u200b\u00ad')],
  ['in a link', `https://games.example/?game=arkapong#replay=${HARD}`],
])('a text that is %s is the same replay', (_, text) => {
  expect(readReplay(text)).toEqual(readReplay(HARD));
});

test.each([
  ['damaged', 'no text', () => undefined],
  ['damaged', 'an empty text', () => ''],
  ['damaged', 'a text that was cut off', () => HARD.slice(0, -3)],
  ['damaged', 'a text in capitals', () => HARD.toUpperCase()],
  ['damaged', 'a bad setup', () => forged({ setup: { level: -1 } })],
  ['damaged', 'too few inputs', () => forged({ ticks: 10 }, [0, 9])],
  ['damaged', 'too many inputs', () => forged({ ticks: 10 }, [0, 10, 1])],
  ['damaged', 'a rest of no length', () => forged({ ticks: 1 }, [0, 0, 1])],
  ['damaged', 'ticks after the end', () => forged({ ticks: 20_000 }, rest(20_000))],
  ['damaged', 'an unknown command', () => forged({ commands: [{ tick: 0, type: 'win' }] })],
  ['damaged', 'a command after the end', () => forged({ commands: [{ tick: 1, type: 'playOn' }] })],
  ['newer', 'a later format', () => HARD.replace('akp1', 'akp2')],
  ['newer', 'later rules', () => forged({}, [], { rules: 2 })],
  ['newer', 'a later game', () => forged({}, [], { game: 'constructor' })],
  ['newer', 'a later mode', () => forged({ setup: { mode: 'toString' } })],
  ['too-long', 'over 2 MB of text', () => HARD + 'a'.repeat(2_000_000)],
  ['too-long', 'over two hours', () => forged({ ticks: MAX_TICKS + 1 })],
  ['too-long', 'too many commands', () => forged({ commands: Array(MAX_COMMANDS + 1).fill(0) })],
  ['too-long', 'a huge header', () => forged({ setup: { maze: ' '.repeat(3_000_000) } })],
])('gives %s for %s', (code, _, make) => {
  expect(verdictOn(make())).toBe(code);
});

test('a decompression bomb is refused without being unpacked', () => {
  const text = sealed(deflateSync(new Uint8Array(200_000_000)), { isDeflated: true });
  // Its end is spoilt, so unpacking all of it would find it damaged.
  const { body } = unseal(text);
  const spoilt = sealed(base64urlnopad.decode(body).fill(255, 40_000), { isDeflated: true });
  expect([verdictOn(text), verdictOn(spoilt)]).toEqual(['too-long', 'too-long']);
});

describe.each(GAMES)('fuzzing $id', ({ id: game, fullSetup }) => {
  const text = recorded(game, fullSetup, 200).encode();
  const packed = base64urlnopad.decode(unseal(text).body);
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const edited = (bytes, changes) =>
    changes.reduce((copy, [at, byte]) => copy.with(at % copy.length, byte), bytes);
  const expectVerdict = (text) =>
    expect(verdictOn(text)).toMatch(/^(accepted|damaged|newer|too-long)$/);
  const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 300 });

  test('any changed character is noticed', () => {
    check(fc.nat(text.length - 1), fc.stringMatching(/^[\w-]?$/), (at, character) => {
      fc.pre(character !== text[at]);
      expect(verdictOn(text.slice(0, at) + character + text.slice(at + 1))).toMatch(
        /^(damaged|newer)$/,
      );
    });
  });

  test('changed bytes under a good checksum get a verdict, deflated or not', () => {
    check(edits, fc.nat(packed.length), (changes, length) => {
      expectVerdict(sealed(edited(packed, changes), { game, isDeflated: true }));
      expectVerdict(sealed(packed.slice(0, length), { game, isDeflated: true }));
      expectVerdict(sealed(edited(inflateSync(packed), changes), { game }));
    });
  });

  test('so does any header', () => {
    const names = ['seed', 'mode', 'options', 'maze', 'level', 'levels', 'players', 'type', 'tick'];
    const loose = fc.dictionary(fc.constantFrom(...names), fc.oneof(fc.jsonValue(), fc.nat(2)));
    const fields = { setup: loose, ticks: fc.jsonValue(), commands: fc.array(loose) };
    check(
      fc.record(fields, { requiredKeys: [] }),
      (header) => void expectVerdict(forged(header, [], { game })),
    );
  });
});

test.each([undefined, null])('with %s as the expected game, verifyReplay names the fix', (none) => {
  expect(() => verifyReplay(HARD, none)).toThrow(/second argument.*readReplay/);
});

test('readReplay plays any replay, and says what its rules were', () => {
  expect(readReplay(HARD)).toMatchObject({ game: 'arkapong', setup: { difficulty: 'hard' } });
});
