import type { Point } from '../../game/core/geometry.js';
import type { Brush } from '../arena/brush.js';

/** Each layer's length in seconds and its opacity. Stacked, they fade toward the tail. */
const LAYERS = [
  [0.3, 0.16],
  [0.19, 0.2],
  [0.1, 0.3],
] as const;

interface Mark extends Point {
  readonly time: number;
}

/** Makes a painter of comet tails, which remembers where it has seen each ball. */
export function createTrails(): (
  brush: Brush,
  balls: (Point & { id: number })[],
  now: number,
) => void {
  let trails = new Map<number, Mark[]>();

  return (brush, balls, now) => {
    const isRecent = ({ time }: Mark): boolean => time < now && now - time < LAYERS[0][0];
    trails = new Map(
      balls.map(({ id, x, y }) => [
        id,
        [{ x, y, time: now }, ...(trails.get(id) ?? []).filter(isRecent)],
      ]),
    );

    for (const [duration, alpha] of LAYERS) {
      const halfWidth = ({ time }: Mark): number => 0.46 * Math.max(0, 1 - (now - time) / duration);
      const path = brush.begin();
      for (const marks of trails.values()) {
        marks.reduce((from, to) => {
          const length = Math.hypot(to.x - from.x, to.y - from.y);
          const [wide, narrow] = [halfWidth(from), halfWidth(to)];
          if (!wide || !length) return to;
          const [nx, ny] = [(from.y - to.y) / length, (to.x - from.x) / length];
          path.moveTo(from.x + nx * wide, from.y + ny * wide);
          path.lineTo(to.x + nx * narrow, to.y + ny * narrow);
          path.lineTo(to.x - nx * narrow, to.y - ny * narrow);
          path.lineTo(from.x - nx * wide, from.y - ny * wide);
          return to;
        });
      }
      brush.fill('accent', alpha);
    }
  };
}
