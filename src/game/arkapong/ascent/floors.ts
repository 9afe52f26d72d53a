/** Makes a run's floors out of pieces, in the characters of level text. */
import { chance, type Generator } from '../../core/random.js';
import { shuffled } from '../../core/shuffle.js';
import { BOSS_COLUMNS } from '../campaign/legend.js';
import type { LevelPlan } from '../campaign/parse.js';
import { FLOOR_COUNT } from './world.js';

/** Each is the top half of a block of the wall, down to its middle row. The paddle is on the right. */
const DRAWINGS = `
  ....  o..o  ..oo  oooo  .x..  ++..  o.o.  ....  ..|.  xx..  .oo.  #...  ....  o...  .+.+  ....
  .xx.  .oo.  .oo.  o...  xxx.  ++..  .o.o  oooo  ....  xx.o  o..o  .ooo  .**.  oo..  ....  .ooo
  xxxx  .++.  oo..  o.x.  .x..  ....  o.o.  ....  oo..  ...o  o*.o  .o..  .oo.  ooo.  +.+.  .o..
  x**x  .oo.  +o..  o.x.  ....  ..xx  .x.x  xxxx  oo..  ++.o  .oo.  .o.x  ....  .*oo  ....  .o.y
  xxxx  o..o  oo..  o...  ..o.  ..xx  x.x.  ....  ....  ++..  ....  ...x  xx..  ..++  .x.x  .o..
  .xx.  ....  .oo.  ooo.  .ooo  ....  .+.+  ++++  .xxx  ....  +..+  ++..  xx.+  ...+  ....  .ooo
  ....  .m*.  ..mo  .*w.  .om*  o*lo  w.+.  .f..  .x*m  o*om  .sw.  +*m.  ..l+  m...  b.o.  ....`;

const PIECE_COUNT = 16;
const BOSSES: Partial<Record<number, number>> = { 5: 2, 10: 5 };
/** The odds that a plain brick takes one more hit, for each floor above the first. */
const TOUGHENING = 0.15;

function readPieces(): string[][] {
  const lines = DRAWINGS.trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return Array.from({ length: PIECE_COUNT }, (_, at) => lines.map((line) => line[at] as string));
}

function toughened(generator: Generator, row: string, floor: number): string {
  return row.replace(/[ox+]/g, (plain) => {
    let hits = 1;
    while (hits < 4 && chance(generator, (TOUGHENING * (floor - 1)) / hits)) hits++;
    return hits > 1 ? String(hits) : plain;
  });
}

function planOf(generator: Generator, floor: number): LevelPlan {
  const boss = BOSSES[floor];
  const pieces = shuffled(generator, readPieces()).slice(0, boss ? 1 : floor < 3 ? 2 : 3);
  const margin = '.'.repeat(boss ? BOSS_COLUMNS + 3 : 1);
  const top = (pieces[0] as string[]).map((_, y) =>
    toughened(generator, margin + pieces.map((piece) => piece[y]).join('.'), floor),
  );
  const rows = [...top, ...top.toReversed().slice(1)];
  return { rows, world: Math.ceil(floor / 2), par: boss ? 45 : 50, ...(boss && { boss }) };
}

export const planFloors = (generator: Generator): LevelPlan[] =>
  Array.from({ length: FLOOR_COUNT }, (_, index) => planOf(generator, index + 1));
