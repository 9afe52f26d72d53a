/** The firefly, the bats and what they eat. Each pose is painted once, as a sprite. */
import type { ColorName } from '../../../devices/palette.js';
import { squareAround, type Point } from '../../../game/core/geometry.js';
import { STEPS } from '../../../game/maze-chase/grid.js';
import type { ChaserRole, Direction } from '../../../game/maze-chase/types.js';
import { INK, TURN, type Brush } from '../../render/brush.js';
import type { SpriteTarget } from '../../render/layer.js';
import { BATS, bonusItem } from './characters.js';

export type Mood = 'normal' | 'angry' | 'frightened' | 'blinking' | 'caught' | 'asleep';

/** How far the wings are raised in each frame of a beat, in radians. */
const FLAPS = [0.3, 0, -0.35, 0];
const BAT_SCALE = 0.088;
const FIREFLY_SCALE = 0.105;
/** How wide a site's own image is shown. */
const IMAGE_TILES = 1.35;
const LAMP = '#ffd43b';

/** Shows a sprite that `paint` draws around the origin, at `scale` tiles to its unit. */
function figure(
  target: SpriteTarget,
  name: string,
  at: Point,
  scale: number,
  paint: (brush: Brush) => void,
  alpha = 1,
): void {
  target.sprite(
    name,
    squareAround(at, 1),
    (sprite) => sprite.at(0.5, 0.5, scale, () => paint(sprite)),
    { alpha },
  );
}

/** Paints a right half, then its mirror image. */
function bothSides({ context }: Brush, paint: (side: number) => void): void {
  for (const side of [1, -1]) {
    context.save();
    context.scale(side, 1);
    paint(side);
    context.restore();
  }
}

/** A light. Only its rim uses the theme's yellow, which is brown in a light theme. */
function shine(brush: Brush, shape: string): void {
  const path = new Path2D(shape);
  brush.glow('yellow', 0.7, () => {
    brush.context.shadowColor = LAMP;
    brush.fill(LAMP, 1, path);
  });
  brush.stroke('yellow', 0.7, 1, path);
}

const flapOf = (beat: number): number => FLAPS[Math.floor(beat) % FLAPS.length] ?? 0;

function paintBatFace(brush: Brush, gaze: Point, mood: Mood): void {
  const isScared = mood === 'frightened' || mood === 'blinking';
  bothSides(brush, (side) => {
    if (mood === 'asleep') return brush.stroke(INK, 0.8, 1, new Path2D('M.7-.2q1.3 1.5 2.6 0'));
    brush.disc(1.9, -0.4, 1.75, '#fff');
    brush.disc(1.9 + gaze.x * side * 0.8, -0.4 + gaze.y * 0.8, isScared ? 0.55 : 1, INK);
    if (mood === 'angry') brush.stroke(INK, 1, 1, new Path2D('M.3-1.4L3.8-3.2'));
    if (isScared) brush.stroke(INK, 0.6, 1, new Path2D('M0 2.5l1 .9 1-.9'));
    else if (mood !== 'caught') brush.fill('#fff', 1, new Path2D('M.5 2.4h1.4L1.2 4z'));
  });
}

/** One image serves all four, so a glow tells them apart. A frightened one is tinted all over. */
function paintHostChaser(
  brush: Brush,
  image: HTMLImageElement,
  color: ColorName,
  isTinted: boolean,
): void {
  brush.glow(color, 0.35, () => brush.image(image, 0, 0, IMAGE_TILES / BAT_SCALE));
  if (!isTinted) return;
  brush.context.globalCompositeOperation = 'source-atop';
  brush.disc(0, 0, (2 * IMAGE_TILES) / BAT_SCALE, color, 0.75);
}

export function drawBat(
  target: SpriteTarget,
  role: ChaserRole,
  at: Point,
  direction: Direction,
  mood: Mood,
  beat: number,
  size = mood === 'angry' ? 1.15 : 1,
): void {
  const { body, wing, color: ownColor } = BATS[role];
  const flap = flapOf(beat);
  const colors: Partial<Record<Mood, ColorName>> = { frightened: 'blue', blinking: 'text' };
  const color = colors[mood] ?? ownColor;
  const paint = (sprite: Brush): void => {
    const image = sprite.palette.images?.chaser;
    if (image) return paintHostChaser(sprite, image, color, mood in colors);
    bothSides(sprite, () => {
      sprite.context.rotate(-flap);
      sprite.fill(color, 0.8, new Path2D(wing));
    });
    bothSides(sprite, () => {
      const outline = new Path2D(body);
      sprite.glow(color, mood === 'angry' ? 0.9 : 0.3, () => sprite.fill(color, 1, outline));
      sprite.stroke(color, 0.6, 1, outline);
    });
    paintBatFace(sprite, STEPS[direction], mood);
  };
  const name = `${role} ${direction} ${mood} ${flap} ${size}`;
  figure(target, name, at, BAT_SCALE * size, paint, mood === 'caught' ? 0.35 : 1);
}

export function drawFirefly(
  target: SpriteTarget,
  at: Point,
  direction: Direction,
  beat: number,
  alpha = 1,
): void {
  const flap = flapOf(beat);
  const paint = (sprite: Brush): void => {
    const image = sprite.palette.images?.player;
    if (image) return sprite.image(image, 0, 0, IMAGE_TILES / FIREFLY_SCALE);
    // It is painted flying up.
    sprite.context.rotate(Math.atan2(STEPS[direction].x, -STEPS[direction].y));
    shine(sprite, 'M0-1a4 4 0 1 0 .01 0z');
    sprite.disc(0, 3.6, 2.4, '#fff', 0.75);
    bothSides(sprite, () => {
      sprite.stroke('accent', 0.6, 1, new Path2D('M1-5Q1.5-8 3.6-8'));
      sprite.disc(3.6, -8, 0.8, 'yellow');
      sprite.context.rotate(0.45 - flap);
      sprite.begin().ellipse(4.6, -0.4, 3.6, 1.8, 0, 0, TURN);
      sprite.fill('#fff', 0.45);
      sprite.stroke('accent', 0.4);
    });
    sprite.disc(0, -2.8, 3.6, 'accent');
    bothSides(sprite, () => {
      sprite.disc(1.55, -3.4, 1.45, '#fff');
      sprite.disc(1.45, -3.85, 0.85, INK);
    });
  };
  figure(target, `firefly ${direction} ${flap}`, at, FIREFLY_SCALE, paint, alpha);
}

export const DOT_RADIUS = 0.13;

const paintDot = (sprite: Brush): void => sprite.disc(DOT_RADIUS, DOT_RADIUS, DOT_RADIUS, 'yellow');
const DOT_OPTIONS = { margin: 0.04 };

export const drawDot = (target: SpriteTarget, at: Point): void =>
  target.sprite('dot', squareAround(at, 2 * DOT_RADIUS), paintDot, DOT_OPTIONS);

export function drawPellet(target: SpriteTarget, at: Point, alpha = 1): void {
  const star = (sprite: Brush): void => shine(sprite, 'M0-5Q1-1 5 0Q1 1 0 5Q-1 1-5 0Q-1-1 0-5');
  figure(target, 'pellet', at, 0.115, star, alpha);
}

export function drawBonus(target: SpriteTarget, at: Point, points: number): void {
  const { name, color, icon } = bonusItem(points);
  figure(target, name, at, 1.45 / 24, (sprite) => {
    sprite.context.translate(-12, -12);
    sprite.fill(color, 0.35, new Path2D(icon.slice(0, icon.lastIndexOf('z'))));
    sprite.glow(color, 0.4, () => sprite.stroke(color, 2.2, 1, new Path2D(icon)));
  });
}
