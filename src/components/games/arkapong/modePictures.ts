import type { ModePicture } from '../../definition.js';
import type { Brush } from '../../render/brush.js';
import { drawBall, drawPaddle } from './drawPieces.js';
import { poster } from './poster.js';

/** These import nothing of the modes, which must not load until chosen. */
const picture = (minutes: number[], paint: (brush: Brush) => void): ModePicture => ({
  minutes,
  cells: 21,
  paint(brush) {
    paint(brush);
    drawPaddle(brush, 'right', { x: 9, y: -1, width: 1, height: 5 }, true);
  },
});

const CARD_SIGNS = [
  'M12 3l8 3q0 11-8 15Q4 17 4 6z',
  'M14 2L5 14h6l-1 8 9-12h-6z',
  'M5 13l7-7 7 7M5 20l7-7 7 7',
];

function drawComet(brush: Brush, x: number, y: number, length: number): void {
  brush.fill('accent', 0.45, new Path2D(`M${x - length} ${y - length / 4}L${x} ${y - 0.5}v1z`));
  drawBall(brush, { x, y });
}

export const MODE_PICTURES = {
  classic: { ...poster, minutes: [1, 5] },
  ascent: picture([6, 12], (brush) => {
    (['blue', 'yellow', 'red'] as const).forEach((color, card) => {
      const [x, y] = [-7 + 5 * card, 2 - 2 * card];
      brush.begin().roundRect(x - 2.1, y - 3.2, 4.2, 6.4, 0.7);
      brush.fill(color, 0.18);
      brush.stroke(color, 0.2);
      brush.icon(CARD_SIGNS[card] as string, x, y, 3, color);
    });
  }),
  campaign: picture([5, 30], (brush) => {
    (['violet', 'red', 'yellow', 'green'] as const).forEach((color, column) => {
      for (let row = 0; row < 6; row++) {
        if (column >= 2 && Math.abs(row - 2) < column - 1) continue;
        brush.begin().roundRect(-9.5 + 2.1 * column, -6.2 + 2.1 * row, 1.8, 1.8, 0.3);
        brush.fill(color, 0.85);
      }
    });
    drawComet(brush, 5, 1.2, 8);
  }),
  survival: picture([2, 4], (brush) => {
    brush.write('×8', -5.5, 3.2, 5, 'orange');
    drawComet(brush, 3, -3, 11);
    drawComet(brush, 6.5, 1.2, 10);
    drawComet(brush, 4, 5, 4);
  }),
  versus: picture([2, 5], (brush) => {
    brush.stroke('wall', 0.2, 0.6, new Path2D(`M0-6.5${'v.7m0 .8'.repeat(9)}`));
    brush.write('6', -3, -3.2, 4.5, 'wall');
    brush.write('6', 3, -3.2, 4.5, 'accent');
    drawPaddle(brush, 'left', { x: -10, y: -3, width: 1, height: 5 }, true);
    drawComet(brush, 5, 3, 7);
  }),
};
