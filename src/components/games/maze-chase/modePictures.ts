import type { Illustration } from '../../render/illustration.js';
import { drawBonus, drawFirefly } from './drawCharacters.js';
import { poster } from './poster.js';

/** Steps, with a later level's bonus on each. */
const practice: Illustration = {
  cells: 7.5,
  paint(brush) {
    brush.glow('wall', 0.3, () =>
      brush.stroke('wall', 0.14, 1, new Path2D('M-3.4 2h2.2V.7H1V-.6h2.4')),
    );
    drawFirefly(brush, { x: -2.3, y: 1.1 }, 'right', 1);
    drawBonus(brush, { x: -0.1, y: -0.1 }, 700);
    drawBonus(brush, { x: 2.2, y: -1.4 }, 5000);
  },
};

export const MODE_PICTURES = { classic: poster, practice };
