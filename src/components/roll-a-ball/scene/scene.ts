/** The 3D view. Only this folder imports three.js, and it is loaded on demand. */
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import type { Palette } from '../../../devices/palette.js';
import type { World } from '../../../game/roll-a-ball/world.js';
import { secondsOf } from '../../../store/play.js';
import type { Look, Renderer } from '../../arena/renderer.js';
import { cameraFor, FIELD_OF_VIEW_DEGREES } from '../camera.js';
import { addBalls } from './balls.js';
import { addBursts } from './bursts.js';
import { addCubes } from './cubes.js';
import { Kit, type Animate } from './kit.js';
import { createQualityJudge } from './quality.js';
import { addYard } from './yard.js';

export function buildScene(palette: Palette): { scene: Scene; kit: Kit; parts: Animate[] } {
  const scene = new Scene();
  const kit = new Kit(palette);
  const sun = new DirectionalLight(0xfff4e0, 2);
  sun.position.set(-4, 9, 5);
  scene.add(sun, new HemisphereLight(0xffffff, kit.colours.wall, 1.3));
  return {
    scene,
    kit,
    parts: [addYard, addBalls, addCubes, addBursts].map((add) => add(scene, kit)),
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
  const judgeQuality = createQualityJudge();
  let qualityInPlay = 1;
  let built: ReturnType<typeof buildScene> | undefined;
  let fitted: { look: Look; quality: number } | undefined;

  return {
    draw(frame, look) {
      if (built?.kit.palette !== look.palette) {
        built?.kit.dispose();
        built = buildScene(look.palette);
      }
      const now = secondsOf(frame);
      // The game's clock keeps real time between frames, and stands still through any pause.
      // A redraw for a new size or theme says nothing about the device's speed.
      if (fitted?.look === look) qualityInPlay = judgeQuality(now * 1000);
      // Before and after a game the picture stands still, and can afford to be sharp.
      const quality = frame.state.over || frame.state.tick === 0 ? 1 : qualityInPlay;
      if (fitted?.look !== look || fitted.quality !== quality) {
        fitted = { look, quality };
        renderer.setSize(Math.ceil(look.width * quality), Math.ceil(look.height * quality), false);
        aimCamera(camera, look.width / look.height);
      }

      const moment = { ...frame, now, calm: look.calm };
      for (const animate of built.parts) animate(moment);
      renderer.render(built.scene, camera);
    },
    dispose() {
      built?.kit.dispose();
      renderer.dispose();
    },
  };
}
