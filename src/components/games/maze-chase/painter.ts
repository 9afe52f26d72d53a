import type { Point } from '../../../game/core/geometry.js';
import { offsetAcross, tileAt } from '../../../game/maze-chase/grid.js';
import type { Layout } from '../../../game/maze-chase/layout.js';
import { PHASE_TICKS } from '../../../game/maze-chase/phases.js';
import {
  isRoaming,
  type Chaser,
  type MazeEvent,
  type World,
} from '../../../game/maze-chase/world.js';
import { TURN } from '../../render/brush.js';
import type { Scene } from '../../render/canvasRenderer.js';
import { BATS, bonusItem } from './characters.js';
import { drawBat, drawBonus, drawFirefly, drawPellet } from './drawCharacters.js';
import { createMazeLayer, forEachCell } from './drawMaze.js';
import { moodOf } from './moodOf.js';

const FIREWORK_TICKS = 12;
/** In their house bats are a tile apart, so there they must be no wider than one. */
const PERCHED_SIZE = 0.54;

function addEventEffects({ effects, state }: Scene<World>, event: MazeEvent): void {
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
  const [dx, dy] = [offsetAcross(layout, before.x, now.x), now.y - before.y];
  // A longer way than any tick's is a jump back to the start.
  const behind = Math.abs(dx) + Math.abs(dy) < 1 ? 1 - blend : 0;
  const [x, y] = [now.x - dx * behind, now.y - dy * behind];
  draw({ x, y });
  if (x < 1) draw({ x: x + layout.columns, y });
  if (x > layout.columns - 1) draw({ x: x - layout.columns, y });
}

function drawPlayer(scene: Scene<World>): void {
  const { brush, state, previous, now, reducedMotion } = scene;
  const { player } = state;
  if (state.phase !== 'lost') {
    return drawAt(scene, player, previous.player, (at) =>
      drawFirefly(brush, at, player.direction, now * 18),
    );
  }
  // It grows dizzy, and its light goes gently out.
  const share = state.phaseTicks / PHASE_TICKS.lost;
  brush.at(player.x, player.y, 1 - 0.6 * share, () => {
    if (!reducedMotion) brush.context.rotate(share * share * 1.5 * TURN);
    drawFirefly(brush, { x: 0, y: 0 }, player.direction, 0, 1 - share * share);
  });
}

/** A bat grows to its full size over the last step out of the house. Undefined outside it. */
function sizeInHouse({ layout }: World, chaser: Chaser): number | undefined {
  if (isRoaming(chaser)) return;
  const stepsOut = layout.stepsOut[tileAt(layout, chaser)] ?? 0;
  if (stepsOut > 1) return PERCHED_SIZE;
  return stepsOut === 1 ? (PERCHED_SIZE + 1) / 2 : undefined;
}

function drawBats(scene: Scene<World>): void {
  const { brush, state, previous, now } = scene;
  state.chasers.forEach((chaser, index) => {
    const mood = moodOf(state, chaser);
    const beat = now * (mood === 'normal' ? 9 : 15) + index;
    const size = sizeInHouse(state, chaser);
    drawAt(scene, chaser, previous.chasers[index] ?? chaser, (at) =>
      drawBat(brush, chaser.role, at, chaser.direction, mood, beat, size),
    );
  });
}

function celebrate({ effects, state, previous }: Scene<World>): void {
  const count = (world: World): number => Math.floor(world.tick / FIREWORK_TICKS);
  if (count(state) === count(previous)) return;
  const { columns, rows } = state.layout;
  const place = {
    x: columns * (0.15 + 0.7 * Math.random()),
    y: rows * (0.15 + 0.7 * Math.random()),
  };
  effects.burst(place, Object.values(BATS)[count(state) % 4]?.color ?? 'yellow', 24, columns / 5);
}

/** Makes what paints each frame of one game, back to front. */
export function createPainter(): (scene: Scene<World>) => void {
  const drawMaze = createMazeLayer();
  let pellets: { of: Layout; places: Point[] } | undefined;

  function drawPellets({ brush, state, now, reducedMotion }: Scene<World>): void {
    if (pellets?.of !== state.layout) {
      const places: Point[] = [];
      forEachCell(state.tiles, (cell, x, y) => cell === 'o' && places.push({ x, y }));
      pellets = { of: state.layout, places };
    }
    for (const at of pellets.places) {
      if (state.tiles[at.y - 0.5]?.[at.x - 0.5] !== 'o') continue;
      drawPellet(brush, at, reducedMotion ? 1 : 0.88 + 0.12 * Math.cos(now * 5));
    }
  }

  return (scene) => {
    const { brush, state } = scene;
    const isClear = state.phase === 'clear';
    for (const event of scene.events) addEventEffects(scene, event);
    drawMaze(brush, state, isClear ? 'accent' : 'wall');
    drawPellets(scene);
    if (state.bonus) drawBonus(brush, state.bonus, state.bonus.points);
    if (isClear) celebrate(scene);
    else if (state.phase !== 'lost' || state.phaseTicks < PHASE_TICKS.lost / 3) drawBats(scene);
    drawPlayer(scene);
  };
}
