import { squareAround, type Point } from '../../../game/core/geometry.js';
import { offsetAcross, offsetDown, tileAt } from '../../../game/maze-chase/grid.js';
import { PHASE_TICKS } from '../../../game/maze-chase/phases.js';
import {
  isRoaming,
  type Chaser,
  type MazeChaseEvent,
  type World,
} from '../../../game/maze-chase/world.js';
import { TURN } from '../../render/brush.js';
import type { Scene } from '../../render/canvasRenderer.js';
import { BATS, bonusItem } from './characters.js';
import { drawBat, drawBonus, drawDot, drawFirefly, drawPellet } from './drawCharacters.js';
import { drawWalls, forEachCell } from './drawMaze.js';
import { moodOf } from './moodOf.js';

const FIREWORK_TICKS = 12;
/** In their house bats are a tile apart, so there they must be no wider than one. */
const PERCHED_SIZE = 0.54;

function addEventEffects({ effects, state }: Scene<World>, event: MazeChaseEvent): void {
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
function drawAt(
  { state, blend }: Scene<World>,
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

function drawPlayer(scene: Scene<World>): void {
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

/** A bat grows to its full size over the last step out of the house. Undefined outside it. */
function sizeInHouse({ layout }: World, chaser: Chaser): number | undefined {
  if (isRoaming(chaser)) return;
  const stepsOut = layout.stepsOut[tileAt(layout, chaser)] ?? 0;
  if (stepsOut > 1) return PERCHED_SIZE;
  return stepsOut === 1 ? (PERCHED_SIZE + 1) / 2 : undefined;
}

function drawBats(scene: Scene<World>): void {
  const { layer, state, previous, now } = scene;
  state.chasers.forEach((chaser, index) => {
    const mood = moodOf(state, chaser);
    const beat = now * (mood === 'normal' ? 9 : 15) + index;
    const size = sizeInHouse(state, chaser);
    drawAt(scene, chaser, previous.chasers[index] ?? chaser, (at) =>
      drawBat(layer, chaser.role, at, chaser.direction, mood, beat, size),
    );
  });
}

function launchFirework({ effects, state }: Scene<World>, count: number): void {
  const { columns, rows } = state.layout;
  const place = {
    x: columns * (0.15 + 0.7 * Math.random()),
    y: rows * (0.15 + 0.7 * Math.random()),
  };
  effects.burst(place, Object.values(BATS)[count % 4]?.color ?? 'yellow', 24, columns / 5);
}

function placesOf(tiles: readonly string[], wanted: string): Point[] {
  const places: Point[] = [];
  forEachCell(tiles, (cell, x, y) => cell === wanted && places.push({ x, y }));
  return places;
}

/** Makes the function that paints each frame of one game, back to front. */
export function createPainter(): (scene: Scene<World>) => void {
  let food: { tiles: readonly string[]; pellets: Point[] } | undefined;
  let lastFirework = -1;

  function drawFood({ layer, state: { tiles }, now, reducedMotion }: Scene<World>): void {
    if (food?.tiles !== tiles) food = { tiles, pellets: placesOf(tiles, 'o') };
    layer.group(tiles, () => placesOf(tiles, '.').forEach((at) => drawDot(layer, at)));
    // In steps, so that the stars are not painted again in every frame.
    const twinkle = reducedMotion ? 1 : 0.88 + 0.03 * Math.round(4 * Math.cos(now * 5));
    for (const at of food.pellets) drawPellet(layer, at, twinkle);
  }

  function celebrate(scene: Scene<World>): void {
    const count = Math.floor(scene.state.tick / FIREWORK_TICKS);
    if (count !== lastFirework) launchFirework(scene, count);
    lastFirework = count;
  }

  return (scene) => {
    const { layer, state } = scene;
    const { layout, phase } = state;
    const wallColor = phase === 'clear' ? 'accent' : 'wall';
    for (const event of scene.events) addEventEffects(scene, event);
    layer.backdrop([layout.cells, wallColor], (brush) => drawWalls(brush, layout, wallColor));
    drawFood(scene);
    if (state.bonus) drawBonus(layer, state.bonus, state.bonus.points);
    if (phase === 'clear') celebrate(scene);
    else if (phase !== 'lost' || state.phaseTicks < PHASE_TICKS.lost / 3) drawBats(scene);
    drawPlayer(scene);
  };
}
