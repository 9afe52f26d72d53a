/** The Muncher's looks. Its body, eyes and mouth each have a few poses, painted once. */
import { INK, TURN, type Brush } from '../../render/brush.js';
import type { SpriteTarget } from '../../render/layer.js';

export interface Pose {
  /** Where it looks, in radians. */
  gaze: number;
  /** How wide its mouth is, 0 to 1. */
  gape: number;
  /** Seconds, for its waddle and blink. */
  time: number;
  /** Less than 1 as it pops in or out. */
  size?: number;
}

const HORNS = 'M1.1 .3Q.5 .05 .4-.35Q-.05 .35 .5 .9M2.9 .3Q3.5 .05 3.6-.35Q4.05 .35 3.5 .9';

const inSteps = (value: number, step: number): number => Math.round(value / step) * step;

function oval(brush: Brush, x: number, y: number, width: number, height: number): void {
  brush.begin().ellipse(x, y, width, height, 0, 0, TURN);
}

function paintBody(brush: Brush, stride: number): void {
  for (const side of [-1, 1]) {
    oval(brush, 2 + side * 0.95, 2.82 + side * stride * 0.1, 0.52, 0.26);
    brush.fill('violet');
  }
  brush.context.translate(2, 1.5);
  brush.context.rotate(stride * 0.04);
  brush.context.translate(-2, -1.5);
  brush.fill('yellow', 1, new Path2D(HORNS));
  brush.begin().roundRect(0, 0, 4, 2.8, [1.5, 1.5, 0.9, 0.9]);
  brush.glow('violet', 0.8, () => brush.fill('violet'));
}

function paintEyes(brush: Brush, gaze: number, openness: number): void {
  for (const [x, radius] of [
    [1.32, 0.54],
    [2.66, 0.44],
  ] as const) {
    oval(brush, x, 0.88, radius, radius * openness);
    brush.fill('#fff');
    const [dx, dy] = [Math.cos(gaze) * radius * 0.42, Math.sin(gaze) * radius * 0.42];
    oval(brush, x + dx, 0.88 + dy * openness, 0.23, 0.23 * openness);
    brush.fill(INK);
  }
}

function paintMouth(brush: Brush, gape: number): void {
  const depth = 0.42 + 0.62 * gape;
  brush.begin().roundRect(0.65, 1.6, 2.7, depth, [0.15, 0.15, 0.8, 0.8]);
  brush.fill(INK);
  brush.begin().ellipse(2, 1.6 + depth, 0.6, 0.36 * gape, 0, TURN / 2, TURN);
  brush.fill('#ff6b8b');
  brush.fill('#fff', 1, new Path2D(`M.9 1.59${'l.23 .34 .23-.34m.12 0'.repeat(4)}`));
}

/** The creature, 4 by 3 cells around a point. Its face is the same in every theme. */
export function drawCreature(target: SpriteTarget, x: number, y: number, pose: Pose): void {
  // Upright in a turned arena it grows tall, to fill the same cells.
  const size = inSteps(pose.size ?? 1, 0.2);
  const [width, height] = target.isTurned ? [3.2 * size, 3.8 * size] : [4 * size, 3 * size];
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  const part = (name: string, margin: number, paint: (sprite: Brush) => void): void => {
    const paintStretched = (sprite: Brush): void => {
      sprite.context.scale(width / 4, height / 3);
      paint(sprite);
    };
    target.sprite(`${name} ${size}`, box, paintStretched, { margin, isUpright: true });
  };
  const stride = inSteps(Math.sin(pose.time * 9), 0.5);
  const gaze = inSteps(pose.gaze, TURN / 12);
  const gape = inSteps(pose.gape, 0.125);
  const openness = pose.time % 2.9 > 2.78 ? 0.12 : 1;
  part(`body ${stride}`, 0.65, (sprite) => paintBody(sprite, stride));
  part(`eyes ${gaze} ${openness}`, -0.25 * size, (sprite) => paintEyes(sprite, gaze, openness));
  part(`mouth ${gape}`, -0.25 * size, (sprite) => paintMouth(sprite, gape));
}
