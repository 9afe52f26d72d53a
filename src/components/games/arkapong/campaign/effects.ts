import type { CampaignWorld } from '../../../../game/arkapong/campaign/world.js';
import type { ArkapongEvent } from '../../../../game/arkapong/world.js';
import type { ColorName } from '../../../../devices/palette.js';
import { centreOf, squareAround, type Box } from '../../../../game/core/geometry.js';
import type { Scene } from '../../../render/canvasRenderer.js';
import { easeOut, type Effects } from '../../../render/effects.js';
import { brickColor, CAPSULE_SYMBOLS } from './symbols.js';

/** The corner that each piece of a brick flies to, and its shape. */
const SHARDS = [
  [-1, -1, 'M0 0h.9L.3 .8 0 .6z'],
  [1, -1, 'M.1 0h.8v.9L.3 .5z'],
  [-1, 1, 'M0 .1l.8 .3-.2 .5H0z'],
  [1, 1, 'M.5 0l.4 .3v.6H0z'],
] as const;

function flash(effects: Effects, box: Box, color: ColorName, seconds: number): void {
  const { width, height } = box;
  effects.add(seconds, (layer, age) =>
    layer.sprite(
      `flash ${color} ${width}`,
      box,
      (sprite) => {
        sprite.begin().roundRect(0, 0, width, height, width / 5);
        sprite.fill(color);
      },
      { alpha: 0.7 * (1 - age) ** 2, margin: 0 },
    ),
  );
}

function shatter(effects: Effects, brick: Box, color: ColorName): void {
  flash(effects, brick, color, 0.25);
  if (effects.reducedMotion) return;
  const { x, y } = centreOf(brick);
  const reaches = SHARDS.map(() => 0.8 + 1.4 * Math.random());
  effects.add(0.5, (layer, age) =>
    SHARDS.forEach(([dx, dy, shape], index) => {
      const out = 0.45 + (reaches[index] as number) * easeOut(age);
      const box = squareAround({ x: x + dx * out, y: y + dy * out }, 0.9);
      const options = { alpha: 1 - age * age, margin: 0 };
      layer.sprite(
        `shard ${color} ${index}`,
        box,
        (sprite) => sprite.fill(color, 1, new Path2D(shape)),
        options,
      );
    }),
  );
}

/** Adds the flash, shards or burst that goes with one of the campaign's events. */
export function addCampaignEffects(
  { effects, state }: Scene<CampaignWorld>,
  event: ArkapongEvent,
): void {
  switch (event.type) {
    case 'brickBreak':
      return shatter(effects, event, brickColor(event, state.scenery));
    case 'brickCrack':
      effects.burst(centreOf(event), 'wall', 6, 2);
      return flash(effects, event, 'text', 0.2);
    case 'steelHit':
      return flash(effects, event, 'text', 0.15);
    case 'explosion':
      flash(effects, squareAround(event, 5), 'orange', 0.3);
      return effects.burst(event, 'yellow', 10, 5);
    case 'portal':
      effects.ring(event, 'text', 2);
      return effects.ring(event.to, 'text', 2);
    case 'capsule':
    case 'badCapsule':
      effects.ring(event, CAPSULE_SYMBOLS[event.kind].color, 4);
      return effects.burst(event, CAPSULE_SYMBOLS[event.kind].color, 14, 4);
    case 'shieldHit':
      return effects.burst(event, 'blue', 24, 6);
    case 'seeker':
    case 'recall':
      return effects.ring(event, 'yellow', 2);
    case 'bossHit':
      return effects.burst(event, 'violet', 12, 3.5);
    case 'bossWeakHit':
      effects.ring(event, 'yellow', 6);
      return effects.burst(event, 'yellow', 28, 7);
    case 'bossDown':
      for (const [color, reach] of [
        ['violet', 16],
        ['yellow', 11],
        ['text', 7],
      ] as const) {
        effects.ring(event, color, reach);
        effects.burst(event, color, 40, reach);
      }
  }
}
