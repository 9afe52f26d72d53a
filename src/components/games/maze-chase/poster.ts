import type { Illustration } from '../../render/illustration.js';
import { DOT_RADIUS, drawBat, drawFirefly, drawPellet } from './drawCharacters.js';

/** For the arcade's picker. */
export const poster: Illustration = {
  cells: 7.5,
  paint(brush) {
    const walls = new Path2D('M-4-2.1H4M-4 2.1H4M-2.2 0H.2M2.2 0H4');
    brush.glow('wall', 0.3, () => brush.stroke('wall', 0.56, 1, walls));
    brush.stroke('background', 0.38, 0.85, walls);
    for (const x of [-1, 0, 1, 2]) brush.disc(x + 0.2, -1.05, DOT_RADIUS, 'yellow');
    for (const x of [1.4, 2.3]) brush.disc(x, 1.05, DOT_RADIUS, 'yellow');
    drawPellet(brush, { x: 3.1, y: 1.05 });
    drawFirefly(brush, { x: 0.2, y: 1.05 }, 'right', 1);
    drawBat(brush, 'hunter', { x: -2.3, y: 1.05 }, 'right', 'normal', 0);
    drawBat(brush, 'ambusher', { x: 2.6, y: -1.05 }, 'left', 'normal', 1);
    drawBat(brush, 'flanker', { x: -2.3, y: -1.05 }, 'down', 'normal', 1);
  },
};
