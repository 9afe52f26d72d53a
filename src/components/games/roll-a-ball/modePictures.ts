import type { Illustration } from '../../render/illustration.js';
import { drawBall, drawCube } from './legend.js';
import { poster } from './poster.js';

/** A ball that has left a ramp, on its way over a gap. */
const tour: Illustration = {
  cells: 12,
  paint(brush) {
    const ground = new Path2D('M-5.4 3.2V2.2h1.8L-.8 1v2.2zM2 3.2V1h3.4v2.2z');
    brush.fill('wall', 0.3, ground);
    brush.glow('wall', 0.4, () => brush.stroke('wall', 0.18, 1, ground));
    brush.stroke('green', 0.5, 0.3, new Path2D('M-4.4 1.2Q-2.4.6-.8-.9'));
    drawBall(brush, 0.4, -1.6, 1, 'green');
    drawCube(brush, 3.8, -0.3, 1.5);
  },
};

const party: Illustration = {
  cells: 12,
  paint(brush) {
    brush.stroke('wall', 0.18, 1, new Path2D('M-5 3h10'));
    drawBall(brush, -3.2, 1.9, 1, 'green');
    drawBall(brush, 2.9, -0.9, 2, 'blue');
    drawCube(brush, 0, 0.9, 2.6, 'yellow');
  },
};

export const MODE_PICTURES = {
  classic: { ...poster, minutes: [1, 2] },
  tour: { ...tour, minutes: [1] },
  party: { ...party, minutes: [3, 6] },
};
