import { WIND_DIRECTIONS } from '../../../game/arkapong/wind.js';
import type { World } from '../../../game/arkapong/world.js';
import type { Brush } from '../../render/brush.js';
import type { Scene } from '../../render/canvasRenderer.js';

const GUSTS = 22;
/** Steps that scatter points evenly over a square, with no pattern that the eye picks out. */
const SCATTER = { x: 0.7549, y: 0.5698 };

const wrap = (share: number): number => share - Math.floor(share);

/** Streaks that drift with the wind. Each has an arrowhead, so they read when still, too. */
export function drawWind({ layer, state, now, reducedMotion }: Scene<World>): void {
  if (state.wind === 'none') return;
  const { columns, rows } = state;
  const direction = WIND_DIRECTIONS[state.wind];
  const unit = Math.max(columns / 48, rows / 27);
  for (let gust = 0; gust < GUSTS; gust++) {
    const length = (1.4 + (gust % 3) * 0.9) * unit;
    const drift = reducedMotion ? 0 : now * length * 4.5;
    const x =
      wrap(gust * SCATTER.x + (direction.x * drift) / columns) * (columns + length) - length;
    const y = wrap(gust * SCATTER.y + (direction.y * drift) / rows) * (rows + length) - length;
    const box = {
      x,
      y,
      width: Math.abs(direction.x) * length,
      height: Math.abs(direction.y) * length,
    };
    const paint = (sprite: Brush): void => {
      sprite.context.translate(box.width / 2, box.height / 2);
      sprite.context.rotate(Math.atan2(direction.y, direction.x));
      const arrow = `M${-length / 2} 0h${length}l-.3-.3m0 .6l.3-.3`;
      sprite.stroke('blue', 0.09 * unit, 0.4, new Path2D(arrow));
    };
    layer.sprite(state.wind + (gust % 3), box, paint, { margin: 0.3 + 0.05 * unit });
  }
}
