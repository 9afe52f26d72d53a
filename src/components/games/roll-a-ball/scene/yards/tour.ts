import type { YardWorld } from '../../../../../game/roll-a-ball/yards/world.js';
import { createGhost } from '../../../../../store/replays/ghost.js';
import type { Session } from '../../../../../store/session/session.js';
import type { Renderer } from '../../../../render/renderer.js';
import type { TourTypes } from '../../tour/model.js';
import { createStageRenderer, type Stage } from '../scene.js';
import { addGhost } from './balls.js';
import { YARD_STAGE } from './stage.js';

/** A yard, with the player's best run in it. */
export function createScene(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
  session: Session<TourTypes>,
): Renderer<YardWorld> {
  const ghost = createGhost(session);
  const stage: Stage<YardWorld> = {
    ...YARD_STAGE,
    addParts: (scene, resources, state) => [
      ...YARD_STAGE.addParts(scene, resources, state),
      addGhost(scene, resources, ghost),
    ],
  };
  return createStageRenderer(stage, canvas, context);
}
