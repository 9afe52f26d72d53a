/** Stages a ball in a yard. */
import { allLevels } from '../../../../src/game/roll-a-ball/yards/levels.js';
import { tileOf } from '../../../../src/game/roll-a-ball/yards/tiles.js';
import { ballOn } from '../../../../src/game/roll-a-ball/yards/world.js';
import { yardOf } from '../../../../src/game/roll-a-ball/yards/yard.js';
import { create } from '../stage.js';

export const YARDS = allLevels().map((level) => {
  const yard = yardOf({ level });
  return { level, name: yard.plan.name, yard };
});

export const yardNamed = (wanted) => YARDS.find(({ name }) => name === wanted);

/** A game with a ball at rest on each `[column, row]`. */
export function inYard(name, places, mode = 'tour') {
  const { level, yard } = yardNamed(name);
  const players = places.map(([column, row, fields]) => ({
    ...ballOn(tileOf(yard, column, row)),
    ...fields,
  }));
  return { ...create({ mode, level, seed: 1, players: places.length }), players };
}
