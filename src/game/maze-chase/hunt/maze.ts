import type { Point } from '../../core/geometry.js';

/** The maze's top left quarter, which is mirrored both ways. It has loops everywhere, and no dead end. */
const QUARTER = `
  ###########
  #.....#....
  #.###.#.###
  #.#........
  #.#.###.#.#
  #...#...#..
  ###.#.###.#
  #.........#
  #.###.#.###
  #o....#....`;

const mirrored = <T>(half: readonly T[]): T[] => [...half, ...half.toReversed().slice(1)];

export const FULL_TILES: readonly string[] = /* @__PURE__ */ mirrored(
  /* @__PURE__ */ QUARTER.trim()
    .split(/\s+/)
    .map((row) => mirrored([...row]).join('')),
);

/** The firefly's start, in the middle, and the corners that the bats start in. */
export const CENTRE: Point = { x: 10.5, y: 9.5 };
export const CORNERS: readonly Point[] = [1.5, 19.5].flatMap((x) =>
  [1.5, 17.5].map((y) => ({ x, y })),
);
