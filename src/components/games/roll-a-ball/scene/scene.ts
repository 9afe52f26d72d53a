/** The 3D view. Only this folder imports three.js, and it is loaded on demand. */
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Palette } from '../../../../devices/palette.js';
import type { World } from '../../../../game/roll-a-ball/world.js';
import { secondsOf } from '../../../../store/session/frame.js';
import type { Renderer, RenderOptions } from '../../../render/renderer.js';
import { cameraFor, FIELD_OF_VIEW_DEGREES, type Framing } from '../camera.js';
import { addMarker } from './marker.js';
import { createResolutionScaler } from './quality.js';
import { SceneResources, type UpdateScenePart } from './resources.js';

/** What a mode shows. The scene is built afresh for each level and theme. */
export interface Stage<State extends World> {
  framingOf(state: State): Framing;
  addParts(scene: Scene, resources: SceneResources, state: State): UpdateScenePart<State>[];
}

interface BuiltScene<State extends World> {
  readonly scene: Scene;
  readonly resources: SceneResources;
  readonly parts: UpdateScenePart<State>[];
  readonly level: number | undefined;
}

export function buildScene<State extends World>(
  stage: Stage<State>,
  palette: Palette,
  state: State,
): BuiltScene<State> {
  const scene = new Scene();
  const resources = new SceneResources(palette);
  const sun = new DirectionalLight(0xfff4e0, 2);
  sun.position.set(-4, 9, 5);
  scene.add(sun, new HemisphereLight(0xffffff, resources.colors.wall, 1.3));
  const parts = [...stage.addParts(scene, resources, state), addMarker(scene, resources)];
  return { scene, resources, parts, level: state.level };
}

export function aimCamera(camera: PerspectiveCamera, aspect: number, framing?: Framing): void {
  const { x, y, z, pitch } = cameraFor(aspect, framing);
  Object.assign(camera, { fov: FIELD_OF_VIEW_DEGREES, aspect, near: y / 3, far: y * 3 });
  camera.position.set(x, y, z);
  camera.rotation.x = -pitch;
  camera.updateProjectionMatrix();
}

export function createStageRenderer<State extends World>(
  stage: Stage<State>,
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): Renderer<State> {
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.setClearAlpha(0);
  const camera = new PerspectiveCamera();
  const scaleResolution = createResolutionScaler();
  let qualityInPlay = 1;
  let built: BuiltScene<State> | undefined;
  let fitted: { options: RenderOptions; quality: number } | undefined;

  return {
    draw(frame, options) {
      const last = built;
      if (built?.resources.palette !== options.palette || built.level !== frame.state.level) {
        built = buildScene(stage, options.palette, frame.state);
        fitted = undefined;
      }
      const now = secondsOf(frame);
      // The game's clock keeps real time between frames, and stands still through any pause.
      // A redraw for a new size or theme says nothing about the device's speed.
      if (fitted?.options === options) qualityInPlay = scaleResolution(now * 1000);
      const quality = options.isStill || frame.state.tick === 0 ? 1 : qualityInPlay;
      if (fitted?.options !== options || fitted.quality !== quality) {
        fitted = { options, quality };
        renderer.setSize(
          Math.ceil(options.width * quality),
          Math.ceil(options.height * quality),
          false,
        );
        aimCamera(camera, options.width / options.height, stage.framingOf(frame.state));
      }

      const sceneFrame = { ...frame, now, reducedMotion: options.reducedMotion };
      for (const update of built.parts) update(sceneFrame);
      renderer.render(built.scene, camera);
      // Dispose of the old scene last, so that shared shaders are not recompiled.
      if (last !== built) last?.resources.dispose();
    },
    dispose() {
      built?.resources.dispose();
      renderer.dispose();
    },
  };
}
