import { lerp, type Point } from '../../../game/core/geometry.js';
import type { Brush } from '../../render/brush.js';

/** Each layer's length in seconds and its opacity. Stacked, they fade toward the tail. */
const LAYERS = [
  [0.3, 0.22],
  [0.14, 0.35],
] as const;

interface Mark extends Point {
  readonly time: number;
}

/** Whether three places lie along one line, in order. */
function isStraight(a: Point, b: Point, c: Point): boolean {
  const [ax, ay, bx, by] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
  return Math.abs(ax * by - ay * bx) < 0.01 * (ax * bx + ay * by);
}

/** A stretch of tail, which narrows to nothing `duration` seconds behind the ball. */
function traceStretch(brush: Brush, from: Mark, to: Mark, now: number, duration: number): void {
  const end = Math.max(to.time, now - duration);
  const share = (from.time - end) / (from.time - to.time);
  const [x, y] = [lerp(from.x, to.x, share), lerp(from.y, to.y, share)];
  const scale = 0.46 / duration / Math.hypot(to.x - from.x, to.y - from.y);
  const [nx, ny] = [(from.y - to.y) * scale, (to.x - from.x) * scale];
  const [wide, narrow] = [from.time - now + duration, end - now + duration];
  const path = brush.begin();
  path.moveTo(from.x + nx * wide, from.y + ny * wide);
  path.lineTo(x + nx * narrow, y + ny * narrow);
  path.lineTo(x - nx * narrow, y - ny * narrow);
  path.lineTo(from.x - nx * wide, from.y - ny * wide);
}

/** Makes a painter of comet tails. It remembers only where each ball turned, newest first. */
export function createTrails(): (
  brush: Brush,
  balls: (Point & { id: number })[],
  now: number,
) => void {
  let trails = new Map<number, Mark[]>();

  return (brush, balls, now) => {
    const old = trails;
    trails = new Map();
    for (const { id, x, y } of balls) {
      const marks = [{ x, y, time: now }, ...(old.get(id) ?? []).slice(0, 8)];
      const [head, last, before] = marks as [Mark, Mark?, Mark?];
      if (last?.time === now || (last && before && isStraight(head, last, before)))
        marks.splice(1, 1);
      trails.set(id, marks);

      for (const [duration, alpha] of LAYERS) {
        marks.reduce((from, to) => {
          if (from.time > now - duration) {
            traceStretch(brush, from, to, now, duration);
            brush.fill('accent', alpha);
          }
          return to;
        });
      }
    }
  };
}
