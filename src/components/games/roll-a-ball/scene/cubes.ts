import {
  BoxGeometry,
  Matrix4,
  MeshPhongMaterial,
  Object3D,
  Sprite,
  SpriteMaterial,
  Vector3,
  type Scene,
} from 'three';
import type { ColorName } from '../../../../devices/palette.js';
import { CUBE_COUNT, CUBE_HEIGHT, CUBE_SIDE } from '../../../../game/roll-a-ball/cubes.js';
import type { RollABallCube } from '../../../../game/roll-a-ball/types.js';
import type { Spot } from '../../../../game/roll-a-ball/world.js';
import { drawFitted } from '../../../render/brush.js';
import type { UpdateScenePart, SceneResources } from './resources.js';

const POOL_SCALE = new Vector3().setScalar(3.2 * CUBE_SIDE);

/** The ground under a spot, if there is any. */
type GroundAt = (spot: Spot) => { y: number; slopeX: number; slopeZ: number } | undefined;

const FLAT = { y: 0, slopeX: 0, slopeZ: 0 };

interface CubeStyle {
  readonly color?: ColorName;
  readonly size?: number;
  readonly groundAt?: GroundAt;
}

export const cubeColor = ({ value = 1 }: RollABallCube): ColorName =>
  value > 1 ? 'yellow' : 'violet';

function finishOf(resources: SceneResources, color: ColorName): MeshPhongMaterial {
  const emissive = resources.bright(color);
  const image = resources.palette.images?.cube;
  const map = resources.texture(64, 64, (context) => {
    context.fillStyle = emissive.getStyle();
    context.fillRect(0, 0, 64, 64);
    context.strokeStyle = '#fffb';
    context.lineWidth = 9;
    context.strokeRect(0, 0, 64, 64);
    if (image) drawFitted(context, image, 32, 32, 56);
  });
  return new MeshPhongMaterial({
    map,
    emissive,
    emissiveIntensity: 0.2,
    specular: 0x999999,
    shininess: 24,
    // The glow and the gloss would wash a site's image out.
    ...(image && { emissive: 0xffffff, emissiveMap: map, specular: 0 }),
  });
}

/** The spinning cubes of one colour, each over a pool of its own light, with a glint now and then. */
export function addCubes(
  scene: Scene,
  resources: SceneResources,
  { color = 'violet', size = 1, groundAt = () => FLAT }: CubeStyle = {},
): UpdateScenePart {
  const star = resources.texture(64, 64, (context) => {
    context.fillStyle = '#fff';
    context.fill(new Path2D('M32 0Q34 30 64 32Q34 34 32 64Q30 34 0 32Q30 30 32 0'));
  });
  const side = CUBE_SIDE * size;
  const boxes = resources.instances(
    new BoxGeometry(side, side, side),
    finishOf(resources, color),
    CUBE_COUNT,
  );
  const pools = resources.pools(resources.colors[color], CUBE_COUNT);
  const glintMaterial = resources.own(new SpriteMaterial({ map: star, depthTest: false }));
  const glints = Array.from({ length: CUBE_COUNT }, () => new Sprite(glintMaterial));
  scene.add(boxes, pools, ...glints);
  const [pose, matrix] = [new Object3D(), new Matrix4()];

  function layPool(cube: RollABallCube): void {
    const ground = groundAt(cube);
    if (!ground) return;
    const { y, slopeX, slopeZ } = ground;
    matrix.makeShear(slopeX, 0, 0, 0, 0, slopeZ).scale(POOL_SCALE);
    pools.setMatrixAt(pools.count++, matrix.setPosition(cube.x, y + 0.02, cube.z));
  }

  return ({ state, now, reducedMotion }) => {
    boxes.count = pools.count = 0;
    for (const glint of glints) glint.visible = false;
    for (const cube of state.cubes) {
      if (cubeColor(cube) !== color) continue;
      // Based on the cube's position, since its index changes as others are taken.
      const phase = now + cube.x * 7 + cube.z * 3;
      const y = (cube.y ?? CUBE_HEIGHT) + (reducedMotion ? 0 : 0.08 * Math.sin(phase * 2));
      const glint = glints[boxes.count] as Sprite;
      pose.position.set(cube.x, y, cube.z);
      pose.rotation.set(0.6, phase * (reducedMotion ? 0.4 : 1.5), 0.6, 'YXZ');
      pose.updateMatrix();
      boxes.setMatrixAt(boxes.count++, pose.matrix);
      layPool(cube);
      const sparkle = reducedMotion ? 0 : Math.sin(phase * 1.3) ** 24;
      glint.visible = sparkle > 0.05;
      glint.position.set(cube.x - 0.3, y + 0.45, cube.z);
      glint.scale.setScalar(1.7 * sparkle);
    }
    boxes.instanceMatrix.needsUpdate = pools.instanceMatrix.needsUpdate = true;
  };
}
