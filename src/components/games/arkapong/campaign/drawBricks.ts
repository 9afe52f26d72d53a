/** Bricks and capsules, as sprites. Each kind has its own shape or mark, whatever its colour. */
import type { ColorName } from '../../../../devices/palette.js';
import { CAPSULE_SIDE, isBad } from '../../../../game/arkapong/campaign/capsules.js';
import { FIRST_FIXED_SHADE } from '../../../../game/arkapong/campaign/legend.js';
import type { Brick } from '../../../../game/arkapong/campaign/world.js';
import type { BrickKind, CapsuleKind } from '../../../../game/arkapong/types.js';
import { squareAround, type Point } from '../../../../game/core/geometry.js';
import { TURN, type Brush } from '../../../render/brush.js';
import type { SpriteTarget } from '../../../render/layer.js';
import { drawHostBlock } from '../drawPieces.js';
import { OPTION_SYMBOLS } from '../symbols.js';
import { brickColor, CAPSULE_SYMBOLS } from './symbols.js';

export type BrickLook = Omit<Brick, 'id' | 'rail'>;

/** One more for each hit taken. */
const CRACKS = [
  'M.9 .15l.25 .4-.4 .3.2 .35M1.15 .55l.4 .1',
  'M1.85 1.2l-.5 .15-.1 .45M.15 1.3l.5 .2-.05 .35',
  'M.15 .5l.45 .1.1-.45M1 1.85l.05-.4',
];

function tile(brush: Brush, color: ColorName, alpha: number, radius = 0.3): void {
  brush.begin().roundRect(0.12, 0.12, 1.76, 1.76, radius);
  brush.fill('background');
  brush.fill(color, alpha);
  brush.stroke(color, 0.1);
}

function marked(brush: Brush, color: ColorName, icon: string): void {
  tile(brush, color, 0.2);
  brush.icon(icon, 1, 1, 1.25, color);
}

/** A star with `points` points around the middle of a brick or capsule. */
function traceStar(
  brush: Brush,
  centre: number,
  points: number,
  outer: number,
  inner: number,
): void {
  const path = brush.begin();
  for (let corner = 0; corner < 2 * points; corner++) {
    const [angle, radius] = [(corner * TURN) / (2 * points), corner % 2 ? inner : outer];
    path.lineTo(centre + radius * Math.cos(angle), centre + radius * Math.sin(angle));
  }
  path.closePath();
}

const PAINTERS: Record<BrickKind, (brush: Brush, color: ColorName, brick: BrickLook) => void> = {
  plain(brush, color, { capsule, shade }) {
    if (capsule && shade < FIRST_FIXED_SHADE)
      return marked(brush, color, CAPSULE_SYMBOLS[capsule].icon);
    tile(brush, color, 0.72);
    if (capsule) return brush.icon(CAPSULE_SYMBOLS[capsule].icon, 1, 1, 1.15, 'background');
    brush.stroke('#fff', 0.12, 0.45, new Path2D('M.4 .9V.55Q.4 .4 .55 .4h.6'));
  },
  tough(brush, color, { strength, hitsLeft, heals }) {
    tile(brush, color, Math.min(0.9, 0.25 + 0.2 * hitsLeft), 0.12);
    brush.stroke(color, 0.2);
    for (let rivet = 0; rivet < hitsLeft; rivet++)
      brush.disc(
        1 + (rivet - (hitsLeft - 1) / 2) * (hitsLeft > 3 ? 0.4 : 0.5),
        1,
        0.16,
        color === 'text' ? 'background' : 'text',
      );
    if (heals) brush.stroke('background', 0.14, 1, new Path2D('M1 .28v.4M.8 .48h.4'));
    brush.stroke('background', 0.13, 1, new Path2D(CRACKS.slice(0, strength - hitsLeft).join('')));
  },
  steel(brush, color) {
    brush.begin().rect(0.04, 0.04, 1.92, 1.92);
    brush.fill('background');
    brush.fill(color, 0.3);
    brush.stroke(color, 0.08, 0.7);
    brush.stroke(color, 0.12, 0.45, new Path2D('M.2 1L1 .2M.2 1.8L1.8 .2M1 1.8l.8-.8'));
  },
  explosive(brush, color) {
    tile(brush, color, 0.2, 0.6);
    traceStar(brush, 1, 8, 0.78, 0.4);
    brush.fill(color);
    brush.disc(1, 1, 0.22, 'yellow');
  },
  sliding(brush, color) {
    tile(brush, color, 0.3, 0.88);
    brush.fill(color, 1, new Path2D('M1 .35l.45 .5h-.9zM1 1.65l.45-.5h-.9z'));
  },
  portal(brush, color, { shade }) {
    brush.disc(1, 1, 0.84, color, 0.15);
    brush.glow(color, 0.3, () => brush.stroke(color, 0.16));
    // Paired portals have the same number of dots.
    for (let dot = 0; dot <= shade; dot++) brush.disc(1 + (dot - shade / 2) * 0.42, 1, 0.15, color);
  },
  splitter: (brush, color) => marked(brush, color, OPTION_SYMBOLS.splitterBlock.icon),
  wind: (brush, color) => marked(brush, color, OPTION_SYMBOLS.windBlock.icon),
};

/** For a brick whose middle has a mark of its own. */
function drawCapsuleTag(brush: Brush, capsule: CapsuleKind): void {
  const { color, icon } = CAPSULE_SYMBOLS[capsule];
  brush.disc(1.5, 1.5, 0.48, 'background');
  brush.icon(icon, 1.5, 1.5, 0.7, color);
}

export function drawBrick(target: SpriteTarget, brick: BrickLook, scenery: number): void {
  const { kind, strength, hitsLeft, shade, capsule, heals, isHidden } = brick;
  if (isHidden || (kind === 'plain' && !capsule && drawHostBlock(target, brick))) return;
  const color = brickColor(brick, scenery);
  target.sprite(
    `${kind} ${color} ${shade} ${strength} ${hitsLeft} ${capsule} ${heals}`,
    brick,
    (sprite) => {
      PAINTERS[kind](sprite, color, brick);
      if (capsule && kind !== 'plain') drawCapsuleTag(sprite, capsule);
    },
    { margin: kind === 'portal' ? 0.3 : 0, isUpright: kind === 'plain' || strength > 3 || heals },
  );
}

/** A good one is smooth and bright, and a bad one dark and spiked. */
export function drawCapsule(target: SpriteTarget, kind: CapsuleKind, centre: Point): void {
  const { color, icon } = CAPSULE_SYMBOLS[kind];
  const middle = CAPSULE_SIDE / 2;
  const paint = (sprite: Brush): void => {
    if (isBad(kind)) {
      traceStar(sprite, middle, 9, 1.25, 0.85);
      sprite.fill('background');
      sprite.glow(color, 0.4, () => sprite.stroke(color, 0.14));
    } else sprite.glow(color, 0.6, () => sprite.disc(middle, middle, 1, color));
    sprite.icon(icon, middle, middle, 1.25, isBad(kind) ? color : 'background');
  };
  target.sprite(`capsule ${kind}`, squareAround(centre, CAPSULE_SIDE), paint, {
    margin: 0.6,
    isUpright: true,
  });
}

export function drawSeeker(target: SpriteTarget, centre: Point): void {
  target.sprite('seeker', squareAround(centre, 1.6), (sprite) => {
    traceStar(sprite, 0.8, 4, 0.85, 0.25);
    sprite.glow('yellow', 0.7, () => sprite.fill('yellow'));
  });
}
