import type { Hue } from '../../devices/palette.js';
import type { ChaserRole } from '../../game/maze-chase/types.js';
import type { Drawing } from '../arena/Picture.js';
import { BATS } from './cast.js';
import { DOT_RADIUS, drawBat, drawBonus, drawFirefly, drawPellet } from './drawCast.js';

const CENTRE = { x: 0, y: 0 };

const drawing = (character: string, hue: Hue, paint: Drawing['paint']): Drawing => ({
  cells: 3.1,
  paint,
  print: { lines: [character], hue, isHollow: '·*'.includes(character) },
});

const bat = (role: ChaserRole): Drawing =>
  drawing(BATS[role].letter, BATS[role].hue, (brush) =>
    drawBat(brush, role, CENTRE, 'right', 'usual', 1),
  );

/** Each thing in the maze, by the name of its message. */
export const createLegend = (): Record<string, Drawing> => ({
  firefly: drawing('@', 'yellow', (brush) => drawFirefly(brush, CENTRE, 'up', 1)),
  dot: drawing('·', 'yellow', (brush) => brush.disc(0, 0, DOT_RADIUS, 'yellow')),
  hunter: bat('hunter'),
  ambusher: bat('ambusher'),
  flanker: bat('flanker'),
  drifter: bat('drifter'),
  pellet: drawing('*', 'yellow', (brush) => drawPellet(brush, CENTRE)),
  frightened: drawing('?', 'blue', (brush) =>
    drawBat(brush, 'hunter', CENTRE, 'left', 'frightened', 1),
  ),
  bonus: drawing('$', 'text', (brush) => drawBonus(brush, CENTRE, 100)),
});
