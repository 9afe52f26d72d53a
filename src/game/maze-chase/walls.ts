/** Finds walls that were drawn with another tile's character, and would play as that tile. */
import { placeAt, type Line, type Problem } from '../core/text.js';
import { mazeError } from './problems.js';

/** Every tile but walls, floor, dots and the player. Any other character is refused as no tile. */
const SUSPECTS = 'xohgc-';
/** The ring round one tile. */
const FEWEST = 8;

const countIn = (text: string, character: string): number => text.split(character).length - 1;

/** In a maze with no wall, one that fills half of the edge or a quarter of the tiles was meant as walls. */
export function mistakenWalls(lines: readonly Line[]): Problem | undefined {
  const rows = lines.map(({ text }) => text.toLowerCase());
  const all = rows.join('');
  if (/[#%]/.test(all)) return;
  const edge = rows
    .map((row, index) => (index % (rows.length - 1) ? `${row[0]}${row.at(-1)}` : row))
    .join('');
  for (const suspect of SUSPECTS) {
    const count = countIn(all, suspect);
    const isWall = count > all.length / 4 || countIn(edge, suspect) > edge.length / 2;
    if (count < FEWEST || !isWall) continue;
    const line = lines[rows.findIndex((row) => row.includes(suspect))] as Line;
    const characters = [...line.text];
    const column = characters.findIndex((character) => character.toLowerCase() === suspect);
    return placeAt(
      line,
      column,
      mazeError('maze.noWalls', { character: characters[column] ?? '' }),
    );
  }
}
