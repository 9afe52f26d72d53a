import type { ColorName } from '../../../devices/palette.js';
import type { World } from '../../../game/maze-chase/world.js';
import type { TextGrid } from '../../render/textGrid.js';
import { BATS } from './characters.js';
import { forEachCell } from './drawMaze.js';
import { moodOf } from './moodOf.js';

const CELL_COLORS: Record<string, ColorName> = {
  '#': 'wall',
  '.': 'yellow',
  o: 'yellow',
  '-': 'text',
};
/** A full stop would sit on its lane's edge. */
const GLYPHS: Record<string, string> = { '.': '·', o: '*' };

export function writeTiles(tiles: readonly string[], grid: TextGrid): void {
  forEachCell(tiles, (cell, x, y) => {
    const color = CELL_COLORS[cell];
    if (color) grid.write(x, y, GLYPHS[cell] ?? cell, color);
  });
}

/** The maze in characters, for the `terminal` theme. */
export function drawText(world: World, grid: TextGrid): void {
  writeTiles(world.tiles, grid);
  const { bonus, player } = world;
  // In its own colour it would pass for a bat.
  if (bonus) grid.write(bonus.x, bonus.y, '$', 'text', true);

  for (const chaser of world.phase === 'clear' ? [] : world.chasers) {
    const { letter, color } = BATS[chaser.role];
    const mood = moodOf(world, chaser);
    if (mood === 'caught') grid.write(chaser.x, chaser.y, '"', color);
    else if (chaser.isBlue)
      grid.write(chaser.x, chaser.y, '?', mood === 'blinking' ? 'text' : 'blue', true);
    else grid.write(chaser.x, chaser.y, mood === 'angry' ? '!' : letter, color, true);
  }
  grid.write(player.x, player.y, world.phase === 'lost' ? 'x' : '@', 'yellow', true);
}
