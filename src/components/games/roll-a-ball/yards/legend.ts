import { INK, type Brush } from '../../../render/brush.js';
import type { Illustration } from '../../../render/illustration.js';
import { drawBall } from '../legend.js';
import { paintIce, paintPad } from './paintYard.js';

/** Ground from the side. */
function drawGround(brush: Brush, path: string): void {
  brush.fill('wall', 0.4, new Path2D(path));
  brush.stroke('wall', 0.12, 1, new Path2D(path));
}

/** What the yards add to Help, by the names of their messages. */
export const createYardLegend = (): Record<string, Illustration> => ({
  step: {
    cells: 7,
    paint(brush) {
      drawGround(brush, 'M-3.2 2V1.4H.4V.1h2.8V2z');
      drawBall(brush, -0.9, -1, 1, 'green');
    },
  },
  gap: {
    cells: 7,
    paint(brush) {
      drawGround(brush, 'M-3.2 2V.8h1.9V2zM1.3 2V.8h1.9V2z');
      brush.stroke('red', 0.2, 1, new Path2D('M-1.7.8h.4M1.3.8h.4'));
      drawBall(brush, 0, -1, 1, 'green');
    },
  },
  bumper: {
    cells: 4,
    paint(brush) {
      brush.begin().roundRect(-0.75, -1, 1.5, 2, [0.75, 0.75, 0.1, 0.1]);
      brush.fill('red');
      brush.fill('#fff', 1, new Path2D('M-.75-.25h1.5v.3h-1.5zM-.75.4h1.5v.3h-1.5z'));
    },
  },
  ice: { cells: 4, paint: (brush) => paintIce(brush, { x: 0, z: 0 }, true) },
  pad: { cells: 4, paint: (brush) => paintPad(brush, { x: 0, z: 0 }, { x: 1, z: 0 }) },
  bar: {
    cells: 4,
    paint(brush) {
      brush.stroke('orange', 0.45, 1, new Path2D('M-1.5.5l3-1'));
      brush.stroke(
        INK,
        0.16,
        1,
        new Path2D('M-1 .2l.1.25M-.35-.02l.1.25M.25-.22l.1.25M.9-.44l.1.25'),
      );
    },
  },
});
