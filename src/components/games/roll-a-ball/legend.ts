import type { ColorName } from '../../../devices/palette.js';
import { INK, type Brush } from '../../render/brush.js';
import type { Illustration } from '../../render/illustration.js';

/** A flat likeness of a ball. Help must not wait for three.js, nor take a second WebGL context. */
export function drawBall(brush: Brush, x: number, y: number, seat: 1 | 2, color: ColorName): void {
  brush.disc(x, y, 1, color);
  brush.at(x, y, 0.05, () => {
    brush.fill(INK, 0.25, new Path2D('M-17 10.5A20 20 0 0 0 19-6Q8 18-17 10.5'));
    brush.disc(0, -1, 10, '#fff');
    if (brush.palette.images?.ball) return brush.image(brush.palette.images.ball, 0, -1, 21);
    const digit = seat === 1 ? 'M-3-4l3.5-2.5V4' : 'M-3.5-4C-2-9 7-6 2-1L-3 4h7';
    brush.stroke(INK, 2.4, 1, new Path2D(digit));
  });
}

export function drawCube(
  brush: Brush,
  x: number,
  y: number,
  size: number,
  color: ColorName = 'violet',
): void {
  brush.at(x, y, size / 20, () => {
    const outline = new Path2D('M0-10l9 5V5l-9 5-9-5V-5z');
    brush.glow(color, size / 3, () => brush.fill(color, 1, outline));
    brush.fill('#fff', 0.4, new Path2D('M0-10l9 5-9 5-9-5z'));
    brush.fill(INK, 0.25, new Path2D('M0 0l9-5V5l-9 5z'));
    if (brush.palette.images?.cube) brush.image(brush.palette.images.cube, 0, 0, 13);
  });
}

/** Each thing in the yard, by the name of its message. */
export const createLegend = (): Record<'ball' | 'cube' | 'wall' | 'rival', Illustration> => ({
  ball: { cells: 4, paint: (brush) => drawBall(brush, 0, 0, 1, 'green') },
  cube: { cells: 4, paint: (brush) => drawCube(brush, 0, 0, 1.9) },
  wall: {
    cells: 4,
    paint(brush) {
      brush.fill('wall', 0.45, new Path2D('M-2-.2h4v.8h-4z'));
      brush.fill('wall', 1, new Path2D('M-2-.5h4v.3h-4z'));
    },
  },
  rival: {
    cells: 6,
    paint(brush) {
      drawBall(brush, 0.8, 0.7, 2, 'blue');
      drawBall(brush, -0.7, -0.65, 1, 'green');
    },
  },
});
