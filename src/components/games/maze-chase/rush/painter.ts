import type { ColorName } from '../../../../devices/palette.js';
import { TICKS_PER_SECOND } from '../../../../game/core/rules.js';
import { COLUMNS, MIDDLE, ROWS } from '../../../../game/maze-chase/rush/maze.js';
import { isAwake, type Bat, type RushWorld } from '../../../../game/maze-chase/rush/world.js';
import type { MazeChaseEvent } from '../../../../game/maze-chase/world.js';
import type { Scene } from '../../../render/canvasRenderer.js';
import type { TextGrid } from '../../../render/textGrid.js';
import { BATS } from '../characters.js';
import { drawBat, drawBonus, type Mood } from '../drawCharacters.js';
import { drawWalls } from '../drawMaze.js';
import { writeTiles } from '../drawText.js';
import { frightOf } from '../moodOf.js';
import { addEventEffects, createFoodPainter, drawAt, drawPlayer } from '../sceneParts.js';

/** The walls warm up as a spark becomes worth more. */
const WALL_COLORS: ColorName[] = ['wall', 'blue', 'violet', 'orange', 'red'];
/** The train's bats are smaller, so that a long one stays in its lane. */
export const SMALL = 0.75;
const SWEEP_SECONDS = 0.5;

function moodOf({ frightTicks }: RushWorld, bat: Bat): Mood {
  if (bat.job === 'asleep') return 'asleep';
  if (bat.job === 'roamer' && !isAwake(bat)) return 'caught';
  return bat.isBlue ? frightOf(frightTicks) : 'normal';
}

/** A bar of light passes over the new half, from the middle outward. */
function sweep({ effects }: Scene<RushWorld>, half: number): void {
  if (effects.reducedMotion) return;
  effects.add(SWEEP_SECONDS, (layer, age) => {
    const x = MIDDLE + (half === 0 ? -1 : 1) * age * (COLUMNS - MIDDLE - 1.5);
    layer.sprite(
      'sweep',
      { x, y: 0.5, width: 1, height: ROWS - 1 },
      (sprite) => {
        sprite.begin().roundRect(0, 0, 1, ROWS - 1, 0.5);
        sprite.glow('accent', 0.6, () => sprite.fill('accent'));
      },
      { alpha: 0.6 * (1 - age) },
    );
  });
}

function addRushEffects(scene: Scene<RushWorld>, event: MazeChaseEvent): void {
  const { effects, state } = scene;
  if (event.type === 'batWoken') effects.label(event, '!', 'text', 1.3);
  else if (event.type === 'batJoined') effects.burst(event, 'green', 8, 1.5);
  else if (event.type === 'redraw') sweep(scene, event.half);
  else if (event.type === 'speedUp') effects.ring(state.player, 'accent', 2);
  else addEventEffects(scene, event);
}

function drawBats(scene: Scene<RushWorld>): void {
  const { layer, state, previous, now, reducedMotion } = scene;
  const before = new Map(previous.chasers.map((bat) => [bat.id, bat]));
  for (const bat of state.chasers) {
    const mood = moodOf(state, bat);
    // A sleeper only breathes.
    const beat =
      mood === 'asleep' ? (reducedMotion ? 2 : 1 + ((now + bat.id) % 2)) : now * 11 + bat.id;
    drawAt(scene, bat, before.get(bat.id) ?? bat, (at) =>
      drawBat(layer, bat.role, at, bat.direction, mood, beat, bat.job === 'roamer' ? 1 : SMALL),
    );
  }
}

/** A ring pulses around a bonus, which is the way on. */
function drawBonuses({ layer, effects, state, previous }: Scene<RushWorld>): void {
  const isBeat = state !== previous && state.tick % (TICKS_PER_SECOND / 2) === 0;
  for (const bonus of state.bonuses) {
    drawBonus(layer, bonus, bonus.points);
    if (isBeat) effects.ring(bonus, 'accent', 2);
  }
}

export function createPainter(): (scene: Scene<RushWorld>) => void {
  const drawFood = createFoodPainter();
  return (scene) => {
    const { layout, level } = scene.state;
    const color = WALL_COLORS[Math.floor(level / 5)] ?? 'wall';
    for (const event of scene.events) addRushEffects(scene, event);
    scene.layer.backdrop([layout.cells, color], (brush) => drawWalls(brush, layout, color));
    drawFood(scene);
    drawBonuses(scene);
    drawBats(scene);
    drawPlayer(scene);
  };
}

/** For the `terminal` theme. */
export function drawText(world: RushWorld, grid: TextGrid): void {
  writeTiles(world.tiles, grid);
  for (const { x, y } of world.bonuses) grid.write(x, y, '$', 'text', true);
  for (const bat of world.chasers) {
    const [{ letter, color }, mood] = [BATS[bat.role], moodOf(world, bat)];
    if (bat.isBlue) grid.write(bat.x, bat.y, '?', mood === 'blinking' ? 'text' : 'blue', true);
    else grid.write(bat.x, bat.y, isAwake(bat) ? letter : 'z', color, isAwake(bat));
  }
  grid.write(world.player.x, world.player.y, world.phase === 'lost' ? 'x' : '@', 'yellow', true);
}
