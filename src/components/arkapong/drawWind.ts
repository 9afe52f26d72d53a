import { WIND_DIRECTIONS } from '../../game/arkapong/wind.js';
import type { World } from '../../game/arkapong/world.js';
import type { Brush } from '../arena/brush.js';
import type { Scene } from '../arena/flatRenderer.js';

const GUSTS = 22;
/** Steps that scatter points evenly over a square, with no pattern that the eye picks out. */
const SCATTER = { x: 0.7549, y: 0.5698 };

const wrap = (share: number): number => share - Math.floor(share);

/** Streaks that drift with the wind. Each has an arrowhead, so they read when still, too. */
export function drawWind({ brush, state, now, calm }: Scene<World>): void {
  if (state.wind === 'none') return;
  const { columns, rows } = state;
  const way = WIND_DIRECTIONS[state.wind];
  const unit = Math.max(columns / 48, rows / 27);
  for (let gust = 0; gust < GUSTS; gust++) {
    const length = (1.4 + (gust % 3) * 0.9) * unit;
    const drift = calm ? 0 : now * length * 4.5;
    const x = wrap(gust * SCATTER.x + (way.x * drift) / columns) * (columns + length) - length;
    const y = wrap(gust * SCATTER.y + (way.y * drift) / rows) * (rows + length) - length;
    const box = { x, y, width: Math.abs(way.x) * length, height: Math.abs(way.y) * length };
    const paint = (sprite: Brush): void => {
      sprite.context.translate(box.width / 2, box.height / 2);
      sprite.context.rotate(Math.atan2(way.y, way.x));
      const arrow = `M${-length / 2} 0h${length}l-.3-.3m0 .6l.3-.3`;
      sprite.stroke('blue', 0.09 * unit, 0.4, new Path2D(arrow));
    };
    brush.sprite(state.wind + (gust % 3), box, paint, 1, 0.3 + 0.05 * unit);
  }
}
