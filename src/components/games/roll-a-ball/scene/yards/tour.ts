import type { YardWorld } from '../../../../../game/roll-a-ball/yards/world.js';
import { createGhost } from '../../../../../store/recordings/ghost.js';
import type { GameShell } from '../../../../../store/session/gameShell.js';
import type { Renderer } from '../../../../render/renderer.js';
import type { TourTypes } from '../../tour/model.js';
import { createStageRenderer, type Stage } from '../scene.js';
import { addGhost } from './balls.js';
import { YARD_STAGE } from './stage.js';

/** A yard, with the player's best run in it. */
export function createScene(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  shell: GameShell<TourTypes>,
): Renderer<YardWorld> {
  const ghost = createGhost(shell);
  const stage: Stage<YardWorld> = {
    ...YARD_STAGE,
    addParts: (scene, resources, state) => [
      ...YARD_STAGE.addParts(scene, resources, state),
      addGhost(scene, resources, ghost),
    ],
  };
  return createStageRenderer(stage, canvas, context);
}
