import type { Illustration } from '../../components/render/illustration.js';

/** A leaf of a calendar, with a star on it. */
export const DAILY_PICTURE: Illustration = {
  cells: 12,
  paint(brush) {
    brush.begin().roundRect(-3, -2.5, 6, 5.4, 0.7);
    brush.fill('accent', 0.14);
    brush.glow('accent', 0.5, () => brush.stroke('accent', 0.24));
    brush.stroke('accent', 0.24, 1, new Path2D('M-3-1.2h6M-1.5-3.1v1M1.5-3.1v1'));
    const star = new Path2D('M0-.6l.42.95 1.03.1-.78.7.23 1L0 1.63l-.9.52.23-1-.78-.7 1.03-.1z');
    brush.glow('yellow', 0.5, () => brush.fill('yellow', 1, star));
  },
};
