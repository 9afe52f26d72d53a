import type { ArkapongEvent, World } from '../../../game/arkapong/world.js';
import { centreOf, clamp, type Point } from '../../../game/core/geometry.js';
import type { Brush } from '../../render/brush.js';
import type { Scene } from '../../render/canvasRenderer.js';
import { blockSymbol, SIDE_COLORS } from './symbols.js';

/** Adds the flash, burst or label that goes with an event. */
export function addEventEffects({ effects, state }: Scene<World>, event: ArkapongEvent): void {
  const besidePaddle = ({ x, y }: Point): Point => ({
    x: clamp(x, 2.8, state.columns - 2.8),
    y: clamp(y, 2, state.rows - 1),
  });

  switch (event.type) {
    case 'serve':
      return effects.ring(event, 'accent', 3);
    case 'wallHit':
      return effects.ring(event, 'wall', 1.5);
    case 'paddleHit':
      effects.ring(event, SIDE_COLORS[event.side], 2);
      return effects.burst(event, SIDE_COLORS[event.side], 10, 3.2);
    case 'blockHit': {
      const { color } = blockSymbol(event.kind);
      const paintFlash = (sprite: Brush): void => {
        sprite.begin().roundRect(0, 0, event.width, event.height, 0.4);
        sprite.glow(color, 0.6, () => sprite.fill(color));
      };
      effects.add(0.3, (layer, age) =>
        layer.sprite(`${event.kind} flash`, event, paintFlash, {
          alpha: 0.7 * (1 - age) ** 2,
          margin: 0.7,
        }),
      );
      return effects.burst(centreOf(event), color, 16, 2.5 + event.width / 2);
    }
    case 'paddleGrow':
      return effects.label(besidePaddle(event), '▲', 'green', 1.5);
    case 'paddleShrink':
    case 'paddleBite':
      effects.burst(event, SIDE_COLORS[event.side], 20, 4);
      return effects.label(besidePaddle(event), '▼', 'red', 1.5);
    case 'split':
      return effects.ring(event, 'orange', 3.5);
    case 'windChange':
      return effects.ring(event, 'blue', 6);
    case 'ballLost':
      effects.ring(event, 'red', 5);
      return effects.burst(event, 'red', 26, 7);
    case 'ballEaten':
      effects.ring(event, 'violet', 4);
      return effects.burst(event, 'text', 18, 4);
    case 'muncherArrival':
    case 'muncherExit':
      return effects.burst(event, 'violet', 18, 4.5);
  }
}

/** In the classic game every block is worth 1. */
export function labelBlocks({ effects }: Scene<World>, event: ArkapongEvent): void {
  if (event.type === 'blockHit') effects.label(centreOf(event), '+1', 'text');
}

/** Points that come at once, as an explosion's do, get one label: more could not be read. */
export function labelPoints({ effects, events }: Scene<World>): void {
  const scores = events.filter((event) => event.type === 'points');
  if (scores.length === 0) return;
  const sum = (field: 'x' | 'y' | 'points'): number =>
    scores.reduce((total, score) => total + score[field], 0);
  effects.label(
    { x: sum('x') / scores.length, y: sum('y') / scores.length },
    `+${sum('points')}`,
    'text',
  );
}
