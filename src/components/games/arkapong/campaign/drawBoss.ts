import {
  FLINCH_TICKS,
  mouthOf,
  rankOf,
  WIND_UP_TICKS,
} from '../../../../game/arkapong/campaign/boss.js';
import type { Boss, CampaignWorld } from '../../../../game/arkapong/campaign/world.js';
import { centreOf, lerp, squareAround } from '../../../../game/core/geometry.js';
import { TURN, type Brush } from '../../../render/brush.js';
import type { Scene } from '../../../render/canvasRenderer.js';
import type { Layer } from '../../../render/layer.js';
import { drawCreature } from '../drawCreature.js';

const BAR = { width: 8, height: 0.6, gap: 1.7 };

function drawHealth(layer: Layer, boss: Boss): void {
  const { x, y } = centreOf(boss);
  const most = rankOf(boss).health;
  const { width, height, gap } = BAR;
  const paint = (sprite: Brush): void => {
    sprite.begin().roundRect(0, 0, width, height, height / 2);
    sprite.fill('background');
    sprite.stroke('text', 0.08, 0.6);
    sprite.begin().roundRect(0, 0, (width * boss.health) / most, height, height / 2);
    sprite.fill('red');
  };
  // Above it as the player sees it.
  const [midX, midY] = layer.isTurned ? [boss.x - gap / 2, y] : [x, boss.y - gap];
  const box = { x: midX - width / 2, y: midY - height / 2, width, height };
  layer.sprite(`health ${boss.health}/${most}`, box, paint, { margin: 0.1, isUpright: true });
}

/** The side to hit, lit up while its mouth is open. */
function drawWeakSpot(layer: Layer, boss: Boss, alpha: number): void {
  const paint = (sprite: Brush): void => {
    const arrows = new Path2D('M.2 .4v5.2M2 1.2l-.8 .7.8 .7M2 3.4l-.8 .7.8 .7');
    sprite.glow('yellow', 0.7, () => sprite.stroke('yellow', 0.3, 1, arrows));
  };
  layer.sprite(
    'weak spot',
    { x: boss.x + boss.width, y: boss.y, width: 2.2, height: boss.height },
    paint,
    { alpha },
  );
}

export function drawBoss({
  layer,
  state,
  previous,
  blend,
  now,
  reducedMotion,
}: Scene<CampaignWorld>): void {
  if (!state.boss) return;
  const boss = { ...state.boss, y: lerp(previous.boss?.y ?? state.boss.y, state.boss.y, blend) };
  const { x, y } = centreOf(boss);
  const { act, actTicks } = boss;
  const isHurt = state.tick - boss.hurtTick < FLINCH_TICKS / 2;
  const shake = reducedMotion || !(isHurt || act === 'windUp') ? 0 : 0.18 * Math.sin(now * 55);
  const paddleY = state.paddles.right.y;
  const gaze = Math.atan2(paddleY - y, state.columns - x) + (layer.isTurned ? TURN / 4 : 0);
  const gape = { prowl: 0, windUp: actTicks / WIND_UP_TICKS / 2, gasp: 1 }[act];
  drawCreature(layer, x + shake, y, { gaze, gape, time: act === 'prowl' ? now : 0, size: 2 });
  drawHealth(layer, boss);

  if (act === 'gasp')
    drawWeakSpot(layer, boss, reducedMotion ? 1 : 0.75 + 0.25 * Math.sin(now * 9));
  if (act !== 'windUp') return;
  // Dots show where each of the volley will go.
  const mouth = mouthOf(boss);
  for (const offset of rankOf(boss).volley) {
    for (const share of [0.08, 0.16, 0.24, 0.32]) {
      const dot = {
        x: lerp(mouth.x, state.columns, share),
        y: lerp(mouth.y, paddleY + offset, share),
      };
      layer.sprite(
        'warning',
        squareAround(dot, 0.5),
        (sprite) => sprite.disc(0.25, 0.25, 0.22, 'red'),
        { margin: 0 },
      );
    }
  }
}
