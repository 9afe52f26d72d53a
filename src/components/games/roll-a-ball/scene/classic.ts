import type { World } from '../../../../game/roll-a-ball/world.js';
import type { Renderer } from '../../../render/renderer.js';
import { CLASSIC_FRAMING } from '../camera.js';
import { addBalls } from './balls.js';
import { addBursts } from './bursts.js';
import { addCubes } from './cubes.js';
import { createStageRenderer, type Stage } from './scene.js';
import { addYard } from './yard.js';

export const CLASSIC_STAGE: Stage<World> = {
  framingOf: () => CLASSIC_FRAMING,
  addParts: (scene, resources) =>
    [addYard, addBalls, addCubes, addBursts].map((add) => add(scene, resources)),
};

export const createScene = (
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): Renderer<World> => createStageRenderer(CLASSIC_STAGE, canvas, context);
