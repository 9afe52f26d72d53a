import type { Hue } from '../../devices/palette.js';
import type { World } from '../../game/maze-chase/world.js';
import type { TextGrid } from '../arena/textGrid.js';
import { BATS } from './cast.js';
import { forEachCell } from './drawMaze.js';
import { moodOf } from './moodOf.js';

const CELL_HUES: Record<string, Hue> = { '#': 'wall', '.': 'yellow', o: 'yellow', '-': 'text' };
/** A full stop would sit on its lane's edge. */
const GLYPHS: Record<string, string> = { '.': '·', o: '*' };

/** The maze in characters, for the `terminal` theme. */
export function print(world: World, grid: TextGrid): void {
  forEachCell(world.tiles, (cell, x, y) => {
    const hue = CELL_HUES[cell];
    if (hue) grid.write(x, y, GLYPHS[cell] ?? cell, hue);
  });
  const { bonus, player } = world;
  // In its own hue it would pass for a bat.
  if (bonus) grid.write(bonus.x, bonus.y, '$', 'text', true);

  for (const chaser of world.phase === 'clear' ? [] : world.chasers) {
    const { letter, hue } = BATS[chaser.role];
    const mood = moodOf(world, chaser);
    if (mood === 'caught') grid.write(chaser.x, chaser.y, '"', hue);
    else if (chaser.isBlue)
      grid.write(chaser.x, chaser.y, '?', mood === 'blinking' ? 'text' : 'blue', true);
    else grid.write(chaser.x, chaser.y, mood === 'angry' ? '!' : letter, hue, true);
  }
  grid.write(player.x, player.y, world.phase === 'lost' ? 'x' : '@', 'yellow', true);
}
