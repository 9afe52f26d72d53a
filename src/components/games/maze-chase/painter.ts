import { tileAt } from '../../../game/maze-chase/grid.js';
import { PHASE_TICKS } from '../../../game/maze-chase/phases.js';
import { isRoaming, type Chaser, type World } from '../../../game/maze-chase/world.js';
import type { Scene } from '../../render/canvasRenderer.js';
import { BATS } from './characters.js';
import { drawBat, drawBonus } from './drawCharacters.js';
import { drawWalls } from './drawMaze.js';
import { moodOf } from './moodOf.js';
import { addEventEffects, createFoodPainter, drawAt, drawPlayer } from './sceneParts.js';

const FIREWORK_TICKS = 12;
/** In their house bats are a tile apart, so there they must be no wider than one. */
const PERCHED_SIZE = 0.54;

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

/** Makes the function that paints each frame of one game, back to front. */
export function createPainter(): (scene: Scene<World>) => void {
  const drawFood = createFoodPainter();
  let lastFirework = -1;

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
