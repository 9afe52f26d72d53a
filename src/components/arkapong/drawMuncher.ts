import { muncherAt, VISIT_TICKS, WARNING_TICKS } from '../../game/arkapong/muncher.js';
import type { Visit, World } from '../../game/arkapong/world.js';
import { centreOf, clamp, type Point } from '../../game/core/geometry.js';
import { seconds, TICKS_PER_SECOND } from '../../game/core/rules.js';
import { INK, TURN, type Brush } from '../arena/brush.js';
import { easeOut } from '../arena/effects.js';
import type { Scene } from '../arena/flatRenderer.js';

const POP_TICKS = seconds(0.25);
const FOOTPRINT_TICKS = seconds(0.4);
const FOOTPRINTS = 7;
/** It starts to gape at a ball this many cells away. */
const APPETITE_RANGE = 11;

export interface Pose {
  /** Where it looks: a vector of length 1. */
  gaze: Point;
  /** How wide its mouth is, 0 to 1. */
  gape: number;
  /** Seconds, for its waddle and blink. */
  time: number;
}

function paintBody(brush: Brush): void {
  for (const side of [-1, 1]) {
    const horn = brush.begin();
    horn.moveTo(2 + side * 0.9, 0.3);
    horn.quadraticCurveTo(2 + side * 1.5, 0.05, 2 + side * 1.6, -0.35);
    horn.quadraticCurveTo(2 + side * 2.05, 0.35, 2 + side * 1.5, 0.9);
    brush.fill('yellow');
  }
  brush.begin().roundRect(0, 0, 4, 2.8, [1.5, 1.5, 0.9, 0.9]);
  brush.glow('violet', 0.8, () => brush.fill('violet'));
}

/** The creature itself, 4 by 3 cells around the origin. Its face is the same in every theme. */
export function drawCreature(brush: Brush, { gaze, gape, time }: Pose): void {
  const { context } = brush;
  const stride = Math.sin(time * 9);
  for (const side of [-1, 1]) {
    brush.begin().ellipse(side * 0.95, 1.32 + side * stride * 0.1, 0.52, 0.26, 0, 0, TURN);
    brush.fill('violet');
  }
  context.rotate(stride * 0.04);
  brush.sprite('muncher', { x: -2, y: -1.5, width: 4, height: 3 }, paintBody);

  const openness = time % 2.9 > 2.78 ? 0.12 : 1;
  for (const [x, radius] of [
    [-0.68, 0.54],
    [0.66, 0.44],
  ] as const) {
    brush.begin().ellipse(x, -0.62, radius, radius * openness, 0, 0, TURN);
    brush.fill('#fff');
    const reach = radius * 0.42;
    brush
      .begin()
      .ellipse(
        x + gaze.x * reach,
        -0.62 + gaze.y * reach * openness,
        0.23,
        0.23 * openness,
        0,
        0,
        TURN,
      );
    brush.fill(INK);
  }

  const depth = 0.42 + 0.62 * gape;
  brush.begin().roundRect(-1.35, 0.1, 2.7, depth, [0.15, 0.15, 0.8, 0.8]);
  brush.fill(INK);
  brush.begin().ellipse(0, 0.1 + depth, 0.6, 0.36 * gape, 0, TURN / 2, TURN);
  brush.fill('#ff6b8b');
  const teeth = brush.begin();
  for (const x of [-0.87, -0.29, 0.29, 0.87]) {
    teeth.moveTo(x - 0.23, 0.09);
    teeth.lineTo(x, 0.43);
    teeth.lineTo(x + 0.23, 0.09);
  }
  brush.fill('#fff');
}

/** Dots along the way it is about to go. */
function drawRoute({ brush, state }: Scene<World>, visit: Visit): void {
  const walked = Math.max(0, Math.floor((state.tick - visit.arrivalTick) / FOOTPRINT_TICKS));
  for (let step = 2; step < 2 + FOOTPRINTS; step++) {
    const age = (walked + step) * FOOTPRINT_TICKS;
    if (age > VISIT_TICKS) return;
    const { x, y } = centreOf(muncherAt(state, visit, visit.arrivalTick + age));
    brush.disc(x, y, 0.17, 'violet', 0.85 - (0.7 * step) / (2 + FOOTPRINTS));
  }
}

/** A hole opens, with two eyes in it. */
export function drawWarning(brush: Brush, progress: number): void {
  const radius = 0.8 + 1.6 * easeOut(progress);
  brush.disc(0, 0, radius, 'violet', 0.18);
  brush.stroke('violet', 0.16);
  for (const x of [-0.55, 0.55]) {
    brush.begin().ellipse(x, -0.1, 0.3, 0.08 + 0.3 * progress, 0, 0, TURN);
    brush.fill('violet');
  }
}

export function drawMuncher(scene: Scene<World>): void {
  const { brush, state, now } = scene;
  const { visit } = state;
  if (!visit) return;
  const age = now * TICKS_PER_SECOND - visit.arrivalTick;
  const { x, y } = centreOf(muncherAt(state, visit, visit.arrivalTick + Math.max(0, age)));
  drawRoute(scene, visit);
  if (!state.muncher) {
    const progress = clamp(1 + age / WARNING_TICKS, 0, 1);
    return brush.at(x, y, 1, () => drawWarning(brush, progress));
  }

  const [prey = { dx: visit.vx, dy: visit.vy, distance: APPETITE_RANGE }] = state.balls
    .map((ball) => ({
      dx: ball.x - x,
      dy: ball.y - y,
      distance: Math.hypot(ball.x - x, ball.y - y),
    }))
    .sort((a, b) => a.distance - b.distance);
  const angle = Math.atan2(prey.dy, prey.dx);
  const pose = {
    gaze: { x: Math.cos(angle), y: Math.sin(angle) },
    gape: clamp(1.4 * (1 - prey.distance / APPETITE_RANGE), 0.15 + 0.15 * Math.sin(now * 6), 1),
    time: now,
  };
  const size = easeOut(clamp(Math.min(age, VISIT_TICKS - age) / POP_TICKS, 0.2, 1));
  brush.at(x, y, size, () => drawCreature(brush, pose));
}
