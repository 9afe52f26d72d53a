import { INK, TURN } from '../../render/brush.js';
import type { Illustration } from '../../render/illustration.js';
import { drawBall, drawCube } from './legend.js';

/** For the arcade's picker, which must not wait for three.js. */
export const poster: Illustration = {
  cells: 12,
  paint(brush) {
    const yard = new Path2D('M-3.8-2.6h7.6L5.4 3.2H-5.4z');
    brush.fill('wall', 0.3, yard);
    brush.glow('wall', 0.4, () => brush.stroke('wall', 0.18, 1, yard));
    for (const [x, y] of [
      [-1.9, 2.1],
      [1.4, 0.8],
    ] as const) {
      brush.begin().ellipse(x, y, 0.9, 0.32, 0, 0, TURN);
      brush.fill(INK, 0.6);
    }
    drawCube(brush, -2.2, -1.3, 1);
    drawCube(brush, 3.4, 1.9, 1.25);
    drawCube(brush, 0.5, 2.1, 1.2);
    drawBall(brush, -1.9, 1.2, 2, 'blue');
    drawBall(brush, 1.4, -1.7, 1, 'green');
  },
};
