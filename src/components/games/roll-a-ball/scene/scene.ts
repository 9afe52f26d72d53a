/** The 3D view. Only this folder imports three.js, and it is loaded on demand. */
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Palette } from '../../../../devices/palette.js';
import type { World } from '../../../../game/roll-a-ball/world.js';
import { secondsOf } from '../../../../store/session/frame.js';
import type { Renderer, RenderOptions } from '../../../render/renderer.js';
import { cameraFor, FIELD_OF_VIEW_DEGREES } from '../camera.js';
import { addBalls } from './balls.js';
import { addBursts } from './bursts.js';
import { addCubes } from './cubes.js';
import { createResolutionScaler } from './quality.js';
import { SceneResources, type UpdateScenePart } from './resources.js';
import { addYard } from './yard.js';

export function buildScene(palette: Palette): {
  scene: Scene;
  resources: SceneResources;
  parts: UpdateScenePart[];
} {
  const scene = new Scene();
  const resources = new SceneResources(palette);
  const sun = new DirectionalLight(0xfff4e0, 2);
  sun.position.set(-4, 9, 5);
  scene.add(sun, new HemisphereLight(0xffffff, resources.colors.wall, 1.3));
  return {
    scene,
    resources,
    parts: [addYard, addBalls, addCubes, addBursts].map((add) => add(scene, resources)),
  };
}

export function aimCamera(camera: PerspectiveCamera, aspect: number): void {
  const { y, z, pitch } = cameraFor(aspect);
  Object.assign(camera, { fov: FIELD_OF_VIEW_DEGREES, aspect, near: y / 3, far: y * 3 });
  camera.position.set(0, y, z);
  camera.rotation.x = -pitch;
  camera.updateProjectionMatrix();
}

export function createScene(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): Renderer<World> {
  const renderer = new WebGLRenderer({ canvas, context });
  renderer.setClearAlpha(0);
  const camera = new PerspectiveCamera();
  const scaleResolution = createResolutionScaler();
  let qualityInPlay = 1;
  let built: ReturnType<typeof buildScene> | undefined;
  let fitted: { options: RenderOptions; quality: number } | undefined;

  return {
    draw(frame, options) {
      if (built?.resources.palette !== options.palette) {
        built?.resources.dispose();
        built = buildScene(options.palette);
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
        aimCamera(camera, options.width / options.height);
      }

      const sceneFrame = { ...frame, now, reducedMotion: options.reducedMotion };
      for (const update of built.parts) update(sceneFrame);
      renderer.render(built.scene, camera);
    },
    dispose() {
      built?.resources.dispose();
      renderer.dispose();
    },
  };
}
