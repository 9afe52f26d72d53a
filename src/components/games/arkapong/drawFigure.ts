import type { ColorName } from '../../../devices/palette.js';
import type { MultiplierWorld } from '../../../game/arkapong/multiplier.js';
import type { Point } from '../../../game/core/geometry.js';
import type { SpriteTarget } from '../../render/layer.js';
import type { TextGrid } from '../../render/textGrid.js';

/** A large, faint figure on the floor, where the player's eyes already are. */
export function drawFigure(
  target: SpriteTarget,
  text: string,
  { x, y }: Point,
  size: number,
  color: ColorName,
  alpha: number,
): void {
  const width = 0.75 * size * text.length;
  target.sprite(
    `figure ${text} ${color}`,
    { x: x - width / 2, y: y - size / 2, width, height: size },
    (sprite) => sprite.write(text, width / 2, size / 2, size, color),
    { alpha, margin: 0, isUpright: true },
  );
}

const MULTIPLIER_PLACE = { x: 39.5, y: 13.5 };

/** Warmer as it climbs. */
const heatOf = (multiplier: number): ColorName =>
  multiplier < 4 ? 'accent' : multiplier < 8 ? 'yellow' : 'orange';

export function drawMultiplier(target: SpriteTarget, { multiplier }: MultiplierWorld): void {
  if (multiplier > 1)
    drawFigure(target, `×${multiplier}`, MULTIPLIER_PLACE, 4.5, heatOf(multiplier), 0.3);
}

export function writeMultiplier({ multiplier }: MultiplierWorld, grid: TextGrid): void {
  if (multiplier > 1)
    grid.write(MULTIPLIER_PLACE.x, MULTIPLIER_PLACE.y, `x${multiplier}`, heatOf(multiplier));
}
