/** What every mode of Maze Chase draws in the same way. */
import { squareAround, type Point } from '../../../game/core/geometry.js';
import { DOT, placesOf, STAR } from '../../../game/maze-chase/food.js';
import { offsetAcross, offsetDown, type Grid } from '../../../game/maze-chase/grid.js';
import { PHASE_TICKS } from '../../../game/maze-chase/phases.js';
import type { MazeChaseState } from '../../../game/maze-chase/types.js';
import type { MazeChaseEvent, World } from '../../../game/maze-chase/world.js';
import { TURN } from '../../render/brush.js';
import type { Scene } from '../../render/canvasRenderer.js';
import { bonusItem } from './characters.js';
import { drawDot, drawFirefly, drawPellet } from './drawCharacters.js';

type MazeState = MazeChaseState & { readonly layout: Grid & { readonly wrapsDown?: boolean } };
type MazeScene = Scene<MazeState>;

export function addEventEffects({ effects, state }: MazeScene, event: MazeChaseEvent): void {
  switch (event.type) {
    case 'dot':
      return effects.burst(event, 'yellow', 2, 0.7);
    case 'pellet':
      effects.ring(event, 'yellow', 4);
      return effects.burst(event, 'yellow', 14, 2.5);
    case 'bonusShown':
      return effects.ring(event, 'accent', 2);
    case 'bonus':
    case 'chaserCaught':
      effects.burst(event, event.type === 'bonus' ? bonusItem(event.points).color : 'blue', 14, 2);
      return effects.label(event, String(event.points), 'text', 1.15);
    case 'extraLife':
      return effects.label(state.player, '+♥', 'red');
    case 'lifeLost':
      return effects.ring(event, 'text', 2);
  }
}

/** Calls `draw` with an actor's place between two ticks: twice, if it is half through the tunnel. */
export function drawAt(
  { state, blend }: MazeScene,
  now: Point,
  before: Point,
  draw: (at: Point) => void,
): void {
  const { layout } = state;
  const [dx, dy] = [offsetAcross(layout, before.x, now.x), offsetDown(layout, before.y, now.y)];
  // A move too long for one tick is a reset to the start.
  const behind = Math.abs(dx) + Math.abs(dy) < 1 ? 1 - blend : 0;
  const [x, y] = [now.x - dx * behind, now.y - dy * behind];
  draw({ x, y });
  if (x < 1) draw({ x: x + layout.columns, y });
  if (x > layout.columns - 1) draw({ x: x - layout.columns, y });
  if (layout.wrapsDown && y < 1) draw({ x, y: y + layout.rows });
  if (layout.wrapsDown && y > layout.rows - 1) draw({ x, y: y - layout.rows });
}

export function drawPlayer(scene: Scene<MazeState & Pick<World, 'phase' | 'phaseTicks'>>): void {
  const { layer, state, previous, now, reducedMotion } = scene;
  const { player } = state;
  if (state.phase !== 'lost') {
    return drawAt(scene, player, previous.player, (at) =>
      drawFirefly(layer, at, player.direction, now * 18),
    );
  }
  // It grows dizzy, and its light goes gently out.
  const share = state.phaseTicks / PHASE_TICKS.lost;
  layer.shape(squareAround(player, 4.4), (brush) =>
    brush.at(player.x, player.y, 1 - 0.6 * share, () => {
      if (!reducedMotion) brush.context.rotate(share * share * 1.5 * TURN);
      drawFirefly(brush, { x: 0, y: 0 }, player.direction, 0, 1 - share * share);
    }),
  );
}

/** Makes the function that draws one game's dots and stars. */
export function createFoodPainter(): (scene: MazeScene) => void {
  let food: { tiles: readonly string[]; pellets: Point[] } | undefined;
  return ({ layer, state: { tiles }, now, reducedMotion }) => {
    if (food?.tiles !== tiles) food = { tiles, pellets: placesOf(tiles, STAR) };
    layer.group(tiles, () => placesOf(tiles, DOT).forEach((at) => drawDot(layer, at)));
    // In steps, so that the stars are not painted again in every frame.
    const twinkle = reducedMotion ? 1 : 0.88 + 0.03 * Math.round(4 * Math.cos(now * 5));
    for (const at of food.pellets) drawPellet(layer, at, twinkle);
  };
}
