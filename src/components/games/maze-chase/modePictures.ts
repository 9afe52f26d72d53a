import type { Illustration } from '../../render/illustration.js';
import { drawBat, drawBonus, drawFirefly, drawPellet } from './drawCharacters.js';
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

/** A train of bats, on the way to a star. */
const rush: Illustration = {
  cells: 7.5,
  paint(brush) {
    brush.glow('orange', 0.3, () =>
      brush.stroke('orange', 0.14, 1, new Path2D('M-3.4-1.2h6.8M-3.4 1.2h6.8')),
    );
    for (const x of [-3, -2, -1])
      drawBat(brush, 'flanker', { x, y: 0 }, 'right', 'normal', x + 3, 0.75);
    drawFirefly(brush, { x: 1.1, y: 0 }, 'right', 1);
    drawPellet(brush, { x: 2.9, y: 0 });
  },
};

/** Two players close in on the firefly. */
const hunt: Illustration = {
  cells: 7.5,
  paint(brush) {
    drawBat(brush, 'hunter', { x: -2.4, y: 0.6 }, 'right', 'angry', 1);
    drawFirefly(brush, { x: 0, y: -0.4 }, 'up', 1);
    drawBat(brush, 'ambusher', { x: 2.4, y: 0.6 }, 'left', 'normal', 2);
    brush.write('1', -2.4, -1.1, 1.1, 'red');
    brush.write('2', 2.4, -1.1, 1.1, 'violet');
  },
};

export const MODE_PICTURES = {
  classic: { ...poster, minutes: [3, 20] },
  practice: { ...practice, minutes: [2, 10] },
  rush: { ...rush, minutes: [3] },
  hunt: { ...hunt, minutes: [3] },
};
