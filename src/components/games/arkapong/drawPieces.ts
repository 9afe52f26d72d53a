/** Balls, blocks and paddles, as glowing sprites. */
import type { ColorName } from '../../../devices/palette.js';
import type { ArkapongBlock } from '../../../game/arkapong/types.js';
import { ballBox, type Side } from '../../../game/arkapong/world.js';
import type { Box, Point } from '../../../game/core/geometry.js';
import type { Brush } from '../../render/brush.js';
import type { SpriteTarget } from '../../render/layer.js';
import { blockSymbol, SIDE_COLORS } from './symbols.js';

/** A margin wide enough for the visible glow. */
const GLOWING = { margin: 0.7 };

/** A site's image is shown a little larger than the ball, as our glow is. */
const BALL_IMAGE_CELLS = 1.5;

/** `color` is for a ball with a power. */
export function drawBall(target: SpriteTarget, centre: Point, color: ColorName = 'trail'): void {
  const image = target.palette.images?.ball;
  const isPlain = color === 'trail';
  const paint = (sprite: Brush): void => {
    if (!image || !isPlain) sprite.glow(color, 0.8, () => sprite.disc(0.5, 0.5, 0.52, color));
    if (image) sprite.image(image, 0.5, 0.5, BALL_IMAGE_CELLS);
    else sprite.disc(0.5, 0.5, isPlain ? 0.46 : 0.28, 'ball');
  };
  target.sprite(`${color} ball`, ballBox(centre), paint, { ...GLOWING, isUpright: true });
}

/** Shows the site's image for a plain block or brick, if it has one. The others' symbols have a meaning. */
export function drawHostBlock(target: SpriteTarget, box: Box, alpha = 1): boolean {
  const image = target.palette.images?.block;
  if (!image) return false;
  const paint = (sprite: Brush): void =>
    sprite.image(image, box.width / 2, box.height / 2, box.width - 0.1);
  target.sprite('site block', box, paint, { alpha, margin: 0, isUpright: true });
  return true;
}

export function drawBlock(target: SpriteTarget, block: Omit<ArkapongBlock, 'id'>, alpha = 1): void {
  const { kind, width, height } = block;
  if (kind === 'points' && drawHostBlock(target, block, alpha)) return;
  const paint = (sprite: Brush): void => {
    const { color, icon } = blockSymbol(kind);
    sprite.begin().roundRect(0.08, 0.08, width - 0.16, height - 0.16, 0.36);
    sprite.glow(color, 0.6, () => sprite.fill('background', 0.8));
    sprite.fill('background');
    sprite.fill(color, kind === 'points' ? 0.14 : 0.24);
    sprite.stroke(color, 0.12);
    sprite.icon(icon, width / 2, height / 2, kind === 'points' ? 1.1 : 1.4, color);
    if (kind === 'points') return;
    for (const x of [0.7, 1.15, width - 1.15, width - 0.7])
      sprite.disc(x, height / 2, 0.09, color, 0.7);
  };
  target.sprite(kind, block, paint, { alpha, margin: 0.5 });
}

/** Traces a paddle from the origin. A curved one bulges toward the field, inside the same cells. */
function tracePaddle(brush: Brush, side: Side, length: number, isCurved: boolean): void {
  const path = brush.begin();
  if (!isCurved) return path.roundRect(0.22, 0.16, 0.56, length - 0.32, 0.2);
  const across = (x: number): number => (side === 'left' ? x : 1 - x);
  path.moveTo(across(0.22), 0.16);
  path.lineTo(across(0.34), 0.16);
  path.quadraticCurveTo(across(1.36), length / 2, across(0.34), length - 0.16);
  path.lineTo(across(0.22), length - 0.16);
  path.closePath();
}

/** Thins a paddle's glow out to nothing at the arena's edge, which would cut it off in a line. */
function fadeTowardEdge({ context }: Brush, side: Side, length: number): void {
  const edge = side === 'left' ? 0 : 1;
  const fade = context.createLinearGradient(edge, 0, 1 - edge, 0);
  fade.addColorStop(0, '#000');
  fade.addColorStop(1, '#0000');
  context.save();
  context.globalCompositeOperation = 'destination-out';
  context.fillStyle = fade;
  context.fillRect(-2, -2, 5, length + 4);
  context.restore();
}

export function drawPaddle(target: SpriteTarget, side: Side, box: Box, isCurved: boolean): void {
  const color = SIDE_COLORS[side];
  target.sprite(
    `${side} ${box.height} ${isCurved}`,
    box,
    (sprite) => {
      tracePaddle(sprite, side, box.height, isCurved);
      sprite.glow(color, 0.8, () => sprite.stroke(color, 0.32));
      fadeTowardEdge(sprite, side, box.height);
      sprite.stroke(color, 0.32);
      sprite.fill(color);
      sprite.begin().roundRect(0.42, box.height * 0.3, 0.16, box.height * 0.4, 0.08);
      sprite.fill('background', 0.4);
    },
    GLOWING,
  );
}
