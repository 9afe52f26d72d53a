import type { ColorName } from '../../../devices/palette.js';
import { SERVE_WAIT_TICKS } from '../../../game/arkapong/lives.js';
import { paddleBox } from '../../../game/arkapong/paddles.js';
import {
  servingSpot,
  SIDES,
  type ArkapongEvent,
  type World,
} from '../../../game/arkapong/world.js';
import { clamp, lerp, squareAround } from '../../../game/core/geometry.js';
import { TICKS_PER_SECOND } from '../../../game/core/rules.js';
import { TURN, type Brush } from '../../render/brush.js';
import { createCanvasRenderer, type Scene } from '../../render/canvasRenderer.js';
import type { Renderer } from '../../render/renderer.js';
import { drawFloor } from './drawFloor.js';
import { drawMuncher } from './drawMuncher.js';
import { drawBall, drawBlock, drawPaddle } from './drawPieces.js';
import { drawWind } from './drawWind.js';
import { addEventEffects, labelPoints } from './eventEffects.js';
import { createTrails } from './trails.js';

const FADE_IN_SECONDS = 0.2;

function drawPaddles({ layer, state, previous, blend }: Scene<World>): void {
  for (const side of SIDES) {
    const box = paddleBox(state, side);
    const before = paddleBox(previous, side);
    const y = before.height === box.height ? lerp(before.y, box.y, blend) : box.y;
    drawPaddle(layer, side, { ...box, y }, state.options.curvedPaddles);
  }
}

/** A dial on the serving spot, which fills as the next serve nears. */
function drawServeDial({ layer, state, now }: Scene<World>): void {
  if (state.over || state.tick >= state.serveTick) return;
  const { x, y } = servingSpot(state);
  const filled = clamp(1 - (state.serveTick - now * TICKS_PER_SECOND) / SERVE_WAIT_TICKS, 0, 1);
  layer.shape(squareAround({ x, y }, 2.8), (brush) => {
    brush.disc(x, y, 0.5, 'text', filled * 0.7);
    brush.begin().arc(x, y, 1.3, -TURN / 4, (filled - 0.25) * TURN);
    brush.stroke('accent', 0.18);
  });
}

/** What a mode adds to the picture that all have in common. */
export interface PainterParts<W extends World> {
  onEvent?(scene: Scene<W>, event: ArkapongEvent): void;
  /** Marks on the floor. They are painted again only when `key` gives another value. */
  floor?: { key?(world: W): unknown; paint(brush: Brush, world: W): void };
  /** Under the balls' trails. */
  under?(scene: Scene<W>): void;
  /** Over the paddles, in place of the dial on the serving spot. */
  over?(scene: Scene<W>): void;
  ballColor?(world: W): ColorName;
}

/** Makes the function that paints each frame of one game, back to front. */
function createPainter<W extends World>(parts: PainterParts<W>): (scene: Scene<W>) => void {
  const { onEvent, floor, under, over = drawServeDial, ballColor } = parts;
  const drawTrails = createTrails();
  let blockBirths = new Map<number, number>();

  function drawBlocks({ layer, state, events, now }: Scene<World>): void {
    // A block that a tick brought fades in. One that a toggle brought shows at once, paused or not.
    const birth = events.length > 0 ? now : -Infinity;
    if (state.blocks.some(({ id }) => !blockBirths.has(id))) {
      blockBirths = new Map(state.blocks.map(({ id }) => [id, blockBirths.get(id) ?? birth]));
    }
    for (const block of state.blocks) {
      const age = now - (blockBirths.get(block.id) ?? birth);
      drawBlock(layer, block, clamp(age / FADE_IN_SECONDS, 0.25, 1));
    }
  }

  return (scene) => {
    const { layer, state, previous, blend, now, reducedMotion } = scene;
    for (const event of scene.events) {
      addEventEffects(scene, event);
      onEvent?.(scene, event);
    }
    labelPoints(scene);

    const balls = state.balls.map(({ id, x, y }) => {
      const before = previous.balls.find((ball) => ball.id === id) ?? { x, y };
      return { id, x: lerp(before.x, x, blend), y: lerp(before.y, y, blend) };
    });

    const { columns, rows } = state;
    const color = ballColor?.(state) ?? 'trail';
    layer.backdrop([columns, rows, floor?.key?.(state)], (brush) => {
      drawFloor(brush, columns, rows);
      floor?.paint(brush, state);
    });
    drawWind(scene);
    under?.(scene);
    if (!reducedMotion) drawTrails(layer, balls, now, color);
    drawBlocks(scene);
    drawPaddles(scene);
    over(scene);
    drawMuncher(scene);
    for (const ball of balls) drawBall(layer, ball, color);
  };
}

export const rendererWith =
  <W extends World>(parts: PainterParts<W>) =>
  (canvas: HTMLCanvasElement): Renderer<W> =>
    createCanvasRenderer<W>(
      canvas,
      (world) => world,
      () => createPainter(parts),
    );
