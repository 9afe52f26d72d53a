import { hashOf } from '../../../game/core/random.js';
import { rowsOf } from '../../../game/maze-chase/layout.js';
import type { World } from '../../../game/maze-chase/world.js';

/** Empty for the built-in mazes. Uses the tiles, so that reformatting a maze's text keeps its id. */
export function nameOfMaze({ hasOwnMaze, layout }: World): string {
  const parts = [...rowsOf(layout), ...layout.homes.map(({ tile }) => tile)];
  return hasOwnMaze ? hashOf(parts.join('\n')).toString(36) : '';
}

/** The award for having cleared a level, in any mode and on any difficulty. */
export const clearedAward = (maze: string, level: number): string =>
  ['maze-chase:cleared', maze, level].filter(Boolean).join('/');
