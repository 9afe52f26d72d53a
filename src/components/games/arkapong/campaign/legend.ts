import { BRICKS, type BrickSpec } from '../../../../game/arkapong/campaign/legend.js';
import type { CapsuleKind } from '../../../../game/arkapong/types.js';
import type { Illustration } from '../../../render/illustration.js';
import { createLegend } from '../legend.js';
import { drawBrick, drawCapsule, drawSeeker } from './drawBricks.js';
import { brickText, capsuleText } from './drawText.js';
import { brickColor, CAPSULE_SYMBOLS } from './symbols.js';

const CENTRE = { x: 0, y: 0 };

function brick(character: string): Illustration {
  const spec = BRICKS[character] as BrickSpec;
  const look = { ...spec, hitsLeft: spec.strength, x: -1, y: -1, width: 2, height: 2 };
  return {
    cells: 4.5,
    turns: spec.kind === 'sliding',
    paint: (brush) => drawBrick(brush, look, 1),
    text: {
      lines: [brickText(look), brickText(look)],
      color: brickColor(look, 1),
      isOutlined: !spec.strength,
    },
  };
}

function capsule(kind: CapsuleKind): Illustration {
  const { color } = CAPSULE_SYMBOLS[kind];
  return {
    cells: 4.5,
    paint: (brush) => drawCapsule(brush, kind, CENTRE),
    text: { lines: [capsuleText(kind)], color, isOutlined: true },
  };
}

/** Each thing on the field, by the name of its message. */
export const createCampaignLegend = (): Record<string, Illustration> => ({
  plain: brick('o'),
  tough: brick('3'),
  steel: brick('#'),
  explosive: brick('*'),
  sliding: brick('|'),
  portal: brick('@'),
  splitterBlock: brick('y'),
  windBlock: brick('~'),
  ...Object.fromEntries(
    Object.values(BRICKS).flatMap((spec) =>
      spec?.capsule ? [[spec.capsule, capsule(spec.capsule)]] : [],
    ),
  ),
  seeker: {
    cells: 4.5,
    paint: (brush) => drawSeeker(brush, CENTRE),
    text: { lines: ['+'], color: 'yellow', isOutlined: true },
  },
  boss: createLegend().muncher as Illustration,
});
