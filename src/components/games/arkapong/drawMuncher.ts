import { muncherAt, VISIT_TICKS, WARNING_TICKS } from '../../../game/arkapong/muncher.js';
import type { Visit, World } from '../../../game/arkapong/world.js';
import { centreOf, clamp, squareAround, type Point } from '../../../game/core/geometry.js';
import { seconds, TICKS_PER_SECOND } from '../../../game/core/rules.js';
import { TURN, type Brush } from '../../render/brush.js';
import { easeOut } from '../../render/effects.js';
import type { Scene } from '../../render/canvasRenderer.js';
import { drawCreature } from './drawCreature.js';

const POP_TICKS = seconds(0.25);
const FOOTPRINT_TICKS = seconds(0.4);
const FOOTPRINTS = 7;
/** It starts to gape at a ball this many cells away. */
const APPETITE_RANGE = 11;

const paintFootprint = (brush: Brush): void => brush.disc(0.2, 0.2, 0.17, 'violet');

function drawRoute({ layer, state }: Scene<World>, visit: Visit): void {
  routeOf(state, visit).forEach((point, step) => {
    const alpha = 0.7 - (0.55 * step) / FOOTPRINTS;
    layer.sprite('footprint', squareAround(point, 0.4), paintFootprint, { alpha, margin: 0 });
  });
}

/** A hole opens, with two eyes in it. */
function drawWarning(brush: Brush, progress: number): void {
  const radius = 0.8 + 1.6 * easeOut(progress);
  if (brush.isTurned) brush.context.rotate(-TURN / 4);
  brush.disc(0, 0, radius, 'violet', 0.18);
  brush.stroke('violet', 0.16);
  for (const x of [-0.55, 0.55]) {
    brush.begin().ellipse(x, -0.1, 0.3, 0.08 + 0.3 * progress, 0, 0, TURN);
    brush.fill('violet');
  }
}

/** Points along the way that it is about to go, nearest first. */
export function routeOf(world: World, visit: Visit): Point[] {
  const walked = Math.max(0, Math.floor((world.tick - visit.arrivalTick) / FOOTPRINT_TICKS));
  return Array.from({ length: FOOTPRINTS }, (_, step) => (walked + 2 + step) * FOOTPRINT_TICKS)
    .filter((age) => age <= VISIT_TICKS)
    .map((age) => centreOf(muncherAt(world, visit, visit.arrivalTick + age)));
}

export function drawMuncher(scene: Scene<World>): void {
  const { layer, state, now } = scene;
  const { visit } = state;
  if (!visit) return;
  const age = now * TICKS_PER_SECOND - visit.arrivalTick;
  const { x, y } = centreOf(muncherAt(state, visit, visit.arrivalTick + Math.max(0, age)));
  drawRoute(scene, visit);
  if (!state.muncher) {
    const progress = clamp(1 + age / WARNING_TICKS, 0, 1);
    return layer.shape(squareAround({ x, y }, 5), (brush) =>
      brush.at(x, y, 1, () => drawWarning(brush, progress)),
    );
  }

  const [prey = { dx: visit.vx, dy: visit.vy, distance: APPETITE_RANGE }] = state.balls
    .map((ball) => ({
      dx: ball.x - x,
      dy: ball.y - y,
      distance: Math.hypot(ball.x - x, ball.y - y),
    }))
    .sort((a, b) => a.distance - b.distance);
  const pose = {
    gaze: Math.atan2(prey.dy, prey.dx) + (layer.isTurned ? TURN / 4 : 0),
    gape: clamp(1.4 * (1 - prey.distance / APPETITE_RANGE), 0.15 + 0.15 * Math.sin(now * 6), 1),
    time: now,
  };
  const size = easeOut(clamp(Math.min(age, VISIT_TICKS - age) / POP_TICKS, 0.2, 1));
  drawCreature(layer, x, y, { ...pose, size });
}
