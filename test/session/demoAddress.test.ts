import { expect, test } from 'vitest';
import { queryOf, readAddress } from '../../demo/address.ts';
import { DEFAULTS } from '../../demo/choices.ts';
import { HIGHEST_LEVEL } from '../../src/game/maze-chase/create.ts';

const read = (search) => readAddress({ search, hash: '' });

test.each([
  '',
  '?mode=survival&only&theme=light&difficulty=hard&layout=bare&locked=theme,keys&seed=-1.5',
  '?theme=dark&difficulty=normal',
  '?seed=1e21&options=none&code=html&lang=ja',
  '?game=arcade&play=roll-a-ball&mode=tour',
  '?game=roll-a-ball&editor&players=3',
  `?game=maze-chase&level=${HIGHEST_LEVEL}`,
])('the address "%s" is written as it was read', (search) => {
  const { named, ignored } = read(search);
  expect([queryOf({ ...DEFAULTS, ...named }), ignored]).toEqual([search, []]);
});

test('an address as people type it reads as a clean one', () => {
  expect(read('?GAME=Maze-Chase&locked=Theme+keys&seed=%207%20&lang=PT_br&only=1')).toEqual(
    read('?game=maze-chase&locked=theme,keys&seed=7&lang=pt&only'),
  );
});

test.each([`level=${HIGHEST_LEVEL + 1}`, 'mode=party', 'players=2', 'seed=Infinity', 'lang=fi'])(
  '%s is ignored for Maze Chase',
  (part) =>
    expect(read(`?game=maze-chase&${part}`)).toEqual({
      named: { game: 'maze-chase' },
      ignored: [part],
    }),
);
