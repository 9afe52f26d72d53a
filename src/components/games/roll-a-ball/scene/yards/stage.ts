import { Vector4 } from 'three';
import type { Spot } from '../../../../../game/roll-a-ball/world.js';
import { isGround, tileAt, type Tile } from '../../../../../game/roll-a-ball/yards/tiles.js';
import type { YardWorld } from '../../../../../game/roll-a-ball/yards/world.js';
import { yardOf } from '../../../../../game/roll-a-ball/yards/yard.js';
import type { Renderer } from '../../../../render/renderer.js';
import { SEAT_COLORS } from '../../seats.js';
import { framingOf } from '../../yards/framing.js';
import { addBursts } from '../bursts.js';
import { addCubes } from '../cubes.js';
import { createStageRenderer, type Stage } from '../scene.js';
import { addYardBalls } from './balls.js';
import { addBeams } from './beams.js';
import { addBars, addBumpers } from './obstacles.js';
import { addTerrain } from './terrain.js';

export const YARD_STAGE: Stage<YardWorld> = {
  framingOf,
  addParts(scene, resources, state) {
    const yard = yardOf(state);
    const shadows = SEAT_COLORS.map(() => new Vector4());
    const groundAt = (spot: Spot): Tile | undefined => [tileAt(yard, spot)].find(isGround);
    addTerrain(scene, resources, yard, shadows);
    return [
      addYardBalls(scene, resources, shadows),
      addCubes(scene, resources, { groundAt }),
      addCubes(scene, resources, { groundAt, color: 'yellow', size: 1.35 }),
      addBeams(scene, resources, yard),
      addBumpers(scene, resources, yard),
      addBars(scene, resources, yard),
      addBursts(scene, resources),
    ];
  },
};

export const createScene = (
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): Renderer<YardWorld> => createStageRenderer(YARD_STAGE, canvas, context);
