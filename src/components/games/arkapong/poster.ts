import { INK } from '../../render/brush.js';
import type { Illustration } from '../../render/illustration.js';

/** For the arcade's picker. It imports nothing of the game, which must not load until chosen. */
export const poster: Illustration = {
  cells: 21,
  paint(brush) {
    brush.glow('wall', 0.8, () => brush.stroke('wall', 0.8, 1, new Path2D('M-9.4-4.5v4')));
    brush.glow('accent', 0.8, () => brush.stroke('accent', 0.8, 1, new Path2D('M9.4 0v4')));
    for (const [x, y, width, color] of [
      [1.5, -5.4, 5, 'orange'],
      [-7, 3.2, 5, 'green'],
      [0, 3.8, 2, 'yellow'],
      [5.4, -2.4, 2, 'yellow'],
    ] as const) {
      brush.begin().roundRect(x, y, width, 2, 0.4);
      brush.fill(color, 0.22);
      brush.glow(color, 0.5, () => brush.stroke(color, 0.16));
    }
    brush.fill('accent', 0.45, new Path2D('M-.5-1L6.2 1.1 5.8 2.3z'));
    brush.glow('accent', 0.9, () => brush.disc(6, 1.7, 0.65, 'text'));

    brush.at(-4, -1.8, 1.2, () => {
      brush.fill('yellow', 1, new Path2D('M-1.6-.5l-.1-1.4.9.7zM1.6-.5l.1-1.4-.9.7z'));
      brush.begin().roundRect(-2, -1.5, 4, 3, [1.5, 1.5, 0.9, 0.9]);
      brush.glow('violet', 0.8, () => brush.fill('violet'));
      for (const x of [-0.68, 0.66]) {
        brush.disc(x, -0.6, 0.5, '#fff');
        brush.disc(x + 0.2, -0.55, 0.23, INK);
      }
      brush.fill(INK, 1, new Path2D('M-1.3 .2h2.6Q1.2 1.2 0 1.2T-1.3 .2'));
      brush.fill('#fff', 1, new Path2D('M-1 .2l.3.4.3-.4zM.4.2l.3.4.3-.4z'));
    });
  },
};
