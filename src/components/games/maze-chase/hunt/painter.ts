import { squareAround, type Point } from '../../../../game/core/geometry.js';
import {
  isDashing,
  REST_TICKS,
  type HuntWorld,
  type Runner,
} from '../../../../game/maze-chase/hunt/world.js';
import type { MazeChaseEvent } from '../../../../game/maze-chase/world.js';
import { TURN, type Brush } from '../../../render/brush.js';
import { createCanvasRenderer, type Scene } from '../../../render/canvasRenderer.js';
import type { SpriteTarget } from '../../../render/layer.js';
import type { Renderer } from '../../../render/renderer.js';
import type { TextGrid } from '../../../render/textGrid.js';
import { drawBat, drawFirefly, type Mood } from '../drawCharacters.js';
import { drawWalls } from '../drawMaze.js';
import { writeTiles } from '../drawText.js';
import { frightOf } from '../moodOf.js';
import { addEventEffects, createFoodPainter, drawAt } from '../sceneParts.js';
import { colorOf, roleOf } from './model.js';

const OWN_BAT_SIZE = 0.7;
/** A ring fills in this many steps, each of which is a sprite. */
const RING_STEPS = 12;
const RING_SIDE = 2.2;

function moodOf({ frightTicks }: HuntWorld, runner: Runner): Mood {
  if (runner.dazedTicks > 0) return 'caught';
  if (runner.isBlue) return frightOf(frightTicks);
  return isDashing(runner) ? 'angry' : 'normal';
}

/** The seat's number, so that who is who does not rest on colour. */
export function drawNumber(target: SpriteTarget, seat: number, { x, y }: Point): void {
  const paint = (sprite: Brush): void => {
    sprite.disc(0.5, 0.5, 0.5, 'background');
    sprite.disc(0.5, 0.5, 0.42, colorOf(seat));
    sprite.write(String(seat + 1), 0.5, 0.5, 0.75, 'background');
  };
  target.sprite(`seat ${seat}`, squareAround({ x: x + 0.7, y: y - 0.8 }, 1), paint, { margin: 0 });
}

/** Marks someone who plays at this screen. It is whole when their dash is ready. */
export function drawRing(target: SpriteTarget, seat: number, at: Point, share: number): void {
  const steps = Math.floor(share * RING_STEPS);
  const paint = (sprite: Brush): void => {
    const middle = RING_SIDE / 2;
    sprite.disc(middle, middle, 1, colorOf(seat), 0.18);
    sprite.begin().arc(middle, middle, 1, -TURN / 4, (steps / RING_STEPS - 0.25) * TURN);
    sprite.stroke(steps === RING_STEPS ? 'text' : colorOf(seat), 0.12);
  };
  target.sprite(`ring ${seat} ${steps}`, squareAround(at, RING_SIDE), paint, { margin: 0 });
}

function addHuntEffects(scene: Scene<HuntWorld>, event: MazeChaseEvent): void {
  const { effects } = scene;
  if (event.type === 'dash') effects.burst(event, colorOf(event.player), 10, 1.6);
  else if (event.type === 'newFirefly') effects.ring(event, 'yellow', 5);
  else if (event.type === 'fireflyCaught') {
    effects.burst(event, 'yellow', 28, 4);
    if (event.player !== null) effects.label(event, `+${event.points}`, colorOf(event.player));
  } else addEventEffects(scene, event);
}

function drawRunner(scene: Scene<HuntWorld>, index: number, isOwn: boolean): void {
  const { layer, state, previous, now } = scene;
  const runner = state.runners[index] as Runner;
  const [isFirefly, isSeat] = [index === state.firefly, index < state.scores.length];
  drawAt(scene, runner, previous.runners[index] ?? runner, (at) => {
    if (isOwn) drawRing(layer, index, at, isFirefly ? 1 : 1 - runner.restTicks / REST_TICKS);
    const [mood, size] = [moodOf(state, runner), isSeat ? 1 : OWN_BAT_SIZE];
    if (isFirefly) drawFirefly(layer, at, runner.direction, now * 18, state.handover ? 0.5 : 1);
    else drawBat(layer, roleOf(index), at, runner.direction, mood, now * 10 + index, size);
    if (isSeat) drawNumber(layer, index, at);
  });
}

/** `isOwn` says whether a person at this screen plays a seat. */
export const createRenderer = (
  canvas: HTMLCanvasElement,
  isOwn: (seat: number) => boolean,
): Renderer<HuntWorld> =>
  createCanvasRenderer<HuntWorld>(
    canvas,
    (world) => world.layout,
    () => {
      const drawFood = createFoodPainter();
      return (scene) => {
        const { layout, runners, scores } = scene.state;
        for (const event of scene.events) addHuntEffects(scene, event);
        scene.layer.backdrop([layout.cells], (brush) => drawWalls(brush, layout, 'wall'));
        drawFood(scene);
        runners.forEach((_, index) =>
          drawRunner(scene, index, index < scores.length && isOwn(index)),
        );
      };
    },
  );

/** For the `terminal` theme. A player's bat is their number. */
export function drawText(world: HuntWorld, grid: TextGrid): void {
  writeTiles(world.tiles, grid);
  world.runners.forEach(({ x, y, isBlue, dazedTicks }, index) => {
    const bat = index < world.scores.length ? String(index + 1) : 'W';
    if (index === world.firefly) grid.write(x, y, '@', colorOf(index), true);
    else grid.write(x, y, bat, isBlue ? 'blue' : colorOf(index), dazedTicks === 0);
  });
}
