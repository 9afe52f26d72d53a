import { expect, test } from 'vitest';
import { standingsOf } from '../../../../src/components/games/roll-a-ball/party/standings.js';

test('a party’s standings have the leader first, shared ranks and each round’s score', () => {
  // prettier-ignore
  const totals = [[5, 2, 0], [4, 6, 3], [7, 9, 9]];
  expect(standingsOf(totals)).toEqual([
    { seat: 1, rank: 1, gains: [2, 4, 3] },
    { seat: 2, rank: 1, gains: [0, 3, 6] },
    { seat: 0, rank: 3, gains: [5, -1, 3] },
  ]);
});
