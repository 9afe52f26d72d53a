import { expect, test } from 'vitest';
import { tour } from '../../../../src/game/roll-a-ball/tour/index.js';
import { tileAt } from '../../../../src/game/roll-a-ball/yards/tiles.js';
import { inYard, yardNamed } from './stage.js';

/** Plays for the one cube on a tile for 20 s at most, with the inputs rounded as a recording does. */
function fetchCube(name, start, [column, row]) {
  const staged = inYard(name, [start]);
  const cubes = staged.cubes.filter((cube) => {
    const tile = tileAt(yardNamed(name).yard, cube);
    return tile.column === column && tile.row === row;
  });
  expect(cubes).toHaveLength(1);
  let [world, falls] = [{ ...staged, cubes }, 0];
  while (!world.over && world.tick < 1200) {
    const packed = tour.codec.pack(tour.autopilot(world), world);
    world = tour.step(world, tour.codec.unpack(Uint8Array.from(packed)));
    falls += world.events.filter(({ type }) => type === 'fall').length;
  }
  return { won: world.won, falls };
}

// prettier-ignore
test.each([
  ['skiJump', 'past the pad', [12, 1], [4, 2]],
  ['skiJump', 'from rest at the top of the ramp', [9, 2], [4, 2]],
  ['islands', 'round a corner', [1, 1], [12, 6]],
  ['summit', 'off the top', [8, 1], [5, 7]],
  ['glacier', 'on ice', [5, 1], [6, 6]],
])('in %s the autopilot leaps a gap %s', (name, _, start, cube) => {
  expect(fetchCube(name, start, cube)).toEqual({ won: true, falls: 0 });
});
