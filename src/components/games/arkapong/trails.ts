import type { ColorName } from '../../../devices/palette.js';
import { lerp, type Box, type Point } from '../../../game/core/geometry.js';
import type { Brush } from '../../render/brush.js';
import type { Layer } from '../../render/layer.js';

/** Each layer's length in seconds and its opacity, longest first. Stacked, they fade toward the tail. */
const COATS = [
  [0.3, 0.22],
  [0.14, 0.35],
] as const;
const HALF_WIDTH = 0.46;
const MAX_MARKS = 9;

interface Mark extends Point {
  readonly time: number;
}

/** Whether three places lie along one line, in order. */
function isStraight(a: Point, b: Point, c: Point): boolean {
  const [ax, ay, bx, by] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y];
  return Math.abs(ax * by - ay * bx) < 0.01 * (ax * bx + ay * by);
}

/** The marks since a given time. The oldest is moved to where the ball was at that time. */
function marksSince(marks: readonly Mark[], time: number): readonly Mark[] {
  const end = marks.findIndex((mark) => mark.time <= time);
  const [from, to] = [marks[end - 1], marks[end]];
  if (!from || !to) return marks;
  const share = (from.time - time) / (from.time - to.time);
  return [
    ...marks.slice(0, end),
    { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), time },
  ];
}

function boxAround(marks: readonly Mark[]): Box {
  const [xs, ys] = [marks.map(({ x }) => x), marks.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - HALF_WIDTH, Math.min(...ys) - HALF_WIDTH];
  return {
    x,
    y,
    width: Math.max(...xs) + HALF_WIDTH - x,
    height: Math.max(...ys) + HALF_WIDTH - y,
  };
}

/** A stretch of tail, which narrows to nothing `duration` seconds behind the ball. */
function traceStretch(path: CanvasPath, from: Mark, to: Mark, now: number, duration: number): void {
  const scale = HALF_WIDTH / duration / Math.hypot(to.x - from.x, to.y - from.y);
  const [nx, ny] = [(from.y - to.y) * scale, (to.x - from.x) * scale];
  const [wide, narrow] = [from.time - now + duration, to.time - now + duration];
  path.moveTo(from.x + nx * wide, from.y + ny * wide);
  path.lineTo(to.x + nx * narrow, to.y + ny * narrow);
  path.lineTo(to.x - nx * narrow, to.y - ny * narrow);
  path.lineTo(from.x - nx * wide, from.y - ny * wide);
}

function paintTail(brush: Brush, marks: readonly Mark[], now: number, color: ColorName): void {
  for (const [duration, alpha] of COATS) {
    const path = brush.begin();
    marksSince(marks, now - duration).reduce((from, to) => {
      traceStretch(path, from, to, now, duration);
      return to;
    });
    brush.fill(color, alpha);
  }
}

/** Makes a painter of comet tails. It remembers only where each ball turned, newest first. */
export function createTrails(): (
  layer: Layer,
  balls: (Point & { id: number })[],
  now: number,
  color: ColorName,
) => void {
  let trails = new Map<number, Mark[]>();

  return (layer, balls, now, color) => {
    const old = trails;
    trails = new Map();
    for (const { id, x, y } of balls) {
      const marks = [{ x, y, time: now }, ...(old.get(id) ?? []).slice(0, MAX_MARKS - 1)];
      const [head, last, before] = marks as [Mark, Mark?, Mark?];
      if (last?.time === now || (last && before && isStraight(head, last, before)))
        marks.splice(1, 1);
      trails.set(id, marks);
      const shown = marksSince(marks, now - COATS[0][0]);
      layer.shape(boxAround(shown), (brush) => paintTail(brush, shown, now, color));
    }
  };
}
