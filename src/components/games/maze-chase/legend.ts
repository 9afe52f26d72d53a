import type { ColorName } from '../../../devices/palette.js';
import type { ChaserRole } from '../../../game/maze-chase/types.js';
import type { Illustration } from '../../render/illustration.js';
import { BATS } from './characters.js';
import { DOT_RADIUS, drawBat, drawBonus, drawFirefly, drawPellet } from './drawCharacters.js';

export const CENTRE = { x: 0, y: 0 };

export const drawing = (
  character: string,
  color: ColorName,
  paint: Illustration['paint'],
): Illustration => ({
  cells: 3.1,
  paint,
  text: { lines: [character], color, isOutlined: '·*'.includes(character) },
});

const bat = (role: ChaserRole): Illustration =>
  drawing(BATS[role].letter, BATS[role].color, (brush) =>
    drawBat(brush, role, CENTRE, 'right', 'normal', 1),
  );

/** Each thing in the maze, by the name of its message. */
export const createLegend = (): Record<string, Illustration> => ({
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
