import type { Brush } from '../../render/brush.js';
import type { Illustration } from '../../render/illustration.js';
import { drawBall, drawPaddle } from './drawPieces.js';
import { poster } from './poster.js';

/** These import nothing of the modes, which must not load until chosen. */
const picture = (paint: (brush: Brush) => void): Illustration => ({
  cells: 21,
  paint(brush) {
    paint(brush);
    drawPaddle(brush, 'right', { x: 9, y: -1, width: 1, height: 5 }, true);
  },
});

function drawComet(brush: Brush, x: number, y: number, length: number): void {
  brush.fill('accent', 0.45, new Path2D(`M${x - length} ${y - length / 4}L${x} ${y - 0.5}v1z`));
  drawBall(brush, { x, y });
}

export const MODE_PICTURES = {
  classic: poster,
  campaign: picture((brush) => {
    (['violet', 'red', 'yellow', 'green'] as const).forEach((color, column) => {
      for (let row = 0; row < 6; row++) {
        if (column >= 2 && Math.abs(row - 2) < column - 1) continue;
        brush.begin().roundRect(-9.5 + 2.1 * column, -6.2 + 2.1 * row, 1.8, 1.8, 0.3);
        brush.fill(color, 0.85);
      }
    });
    drawComet(brush, 5, 1.2, 8);
  }),
  survival: picture((brush) => {
    brush.write('×8', -5.5, 3.2, 5, 'orange');
    drawComet(brush, 3, -3, 11);
    drawComet(brush, 6.5, 1.2, 10);
    drawComet(brush, 4, 5, 4);
  }),
  versus: picture((brush) => {
    brush.stroke('wall', 0.2, 0.6, new Path2D(`M0-6.5${'v.7m0 .8'.repeat(9)}`));
    brush.write('6', -3, -3.2, 4.5, 'wall');
    brush.write('6', 3, -3.2, 4.5, 'accent');
    drawPaddle(brush, 'left', { x: -10, y: -3, width: 1, height: 5 }, true);
    drawComet(brush, 5, 3, 7);
  }),
};
