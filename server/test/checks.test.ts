/** The checks for cheating, each alone. `npm run bench -- fairness` has them on thousands of runs. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATALOG } from '../../src/catalog.js';
import { canonical } from '../src/fairness/canonical.js';
import { COPY_THRESHOLDS, similarity } from '../src/fairness/copy.js';
import { assignPlay } from '../src/fairness/playTime.js';
import { hasInhumanReflexes } from '../src/fairness/reflexes.js';
import { packTurns, tickOfTurn, turnsOf, unpackTurns } from '../src/fairness/turns.js';

const turns = (ticks, kind = 1) => Int32Array.from(ticks, (tick) => (kind << 16) | tick).sort();
const times = (count, tickOf) => Array.from({ length: count }, (_, index) => tickOf(index));
const UNEVEN = times(40, (index) => 100 + index * 30 + ((index * index * 7) % 23));

function boundOf(game, mode, rows) {
  const engine = CATALOG[game][mode];
  const replay = { ticks: rows.length, inputs: Uint8Array.from(rows.flat()), commands: [] };
  return { engine, replay, first: engine.create({ mode }) };
}

test('a byte that plays like another is stored as that one, and no other byte changes', () => {
  const rows = [
    [32, 0, 2],
    [32, 0, 2],
    [127, 5, 1],
  ];
  const { inputs } = canonical(boundOf('roll-a-ball', 'tour', rows), {}).replay;
  expect([...inputs]).toEqual([32, 0, 0, 32, 0, 0, 127, 5, 1]);
});

test('a trembling stick or pointer makes no turn, and a real move makes one', () => {
  const ticksOf = (...given) =>
    [...turnsOf(boundOf(...given))].map(tickOfTurn).sort((a, b) => a - b);
  const stick = [0, 1, 0, 2, 12, 11, 10, 12, 9, 0].map((x) => [x, 0, 0]);
  expect(ticksOf('roll-a-ball', 'tour', stick)).toEqual([4, 9]);
  const pointer = [100, 104, 98, 140, 200, 195, 203, 160].map((aim) => [0, 0, aim]);
  expect(ticksOf('arkapong', 'survival', pointer)).toEqual([3, 7]);
});

test('a copy is found at any offset within five seconds, with each turn moved by a tick', () => {
  const moves = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 40, maxLength: 40 });
  const isFound = (offset, by) =>
    similarity(turns(UNEVEN.map((tick, at) => tick + offset + by[at])), turns(UNEVEN)) >=
    COPY_THRESHOLDS.refuse;
  fc.assert(fc.property(fc.integer({ min: -90, max: 290 }), moves, isFound), { seed: 1 });
});

test('turns that are added do not hide a copy', () => {
  const padded = Int32Array.from([
    ...turns(UNEVEN),
    ...turns(
      times(200, (at) => at * 6),
      2,
    ),
  ]);
  expect(similarity(padded, turns(UNEVEN))).toBeGreaterThan(COPY_THRESHOLDS.refuse);
});

test('a run that turns all the time does not make another a copy, and nor do nine equal turns', () => {
  const busy = turns(times(400, (index) => index * 4));
  expect(similarity(turns(UNEVEN), busy)).toBeLessThan(COPY_THRESHOLDS.flag);
  expect(similarity(turns(UNEVEN.slice(0, 9)), turns(UNEVEN.slice(0, 9)))).toBe(0);
});

test('the earliest turns are kept', () => {
  const mixed = Int32Array.from([...turns([5, 50], 1), ...turns([7, 70], 2)]);
  expect([...unpackTurns(packTurns(mixed, 2))].map(tickOfTurn)).toEqual([5, 7]);
});

test('answers within 100 ms are flagged, and slower ones or a steady beat are not', () => {
  const after = (delay) => turns(UNEVEN.map((tick) => tick + delay));
  expect(hasInhumanReflexes(after(3), UNEVEN)).toBe(true);
  expect(hasInhumanReflexes(after(10), UNEVEN)).toBe(false);
  for (const beat of [5, 8, 15, 30])
    expect(hasInhumanReflexes(turns(times(1400 / beat, (at) => at * beat)), UNEVEN)).toBe(false);
});

test('forty people can send games of any lengths for an hour, and a forty-first must wait', () => {
  const lengths = fc.array(fc.integer({ min: 4000, max: 1_800_000 }), {
    minLength: 40,
    maxLength: 40,
  });
  const start = 1e12;
  fc.assert(
    fc.property(lengths, (each) => {
      const games = each
        .flatMap((durationMs) =>
          times(Math.min(30, Math.floor(3_600_000 / durationMs)), (index) => ({
            durationMs,
            earliestStart: start + index * durationMs,
          })),
        )
        .sort((a, b) => a.earliestStart + a.durationMs - b.earliestStart - b.durationMs);
      let freeAt = Array(40).fill(0);
      for (const game of games)
        ({ freeAt } = assignPlay(freeAt, game, game.earliestStart + game.durationMs));
      expect(freeAt).toHaveLength(40);
    }),
    { seed: 1, numRuns: 20 },
  );
  const game = { durationMs: 60_000, earliestStart: start };
  expect(assignPlay(Array(40).fill(start + 60_000), game, start + 60_000)).toEqual({
    waitMs: 55_000,
  });
});
