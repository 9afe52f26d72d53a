import { CylinderGeometry, Matrix4, MeshBasicMaterial, type Scene } from 'three';
import { CUBE_COUNT } from '../../../../../game/roll-a-ball/cubes.js';
import { BALL_RADIUS } from '../../../../../game/roll-a-ball/world.js';
import { isGround, tileAt } from '../../../../../game/roll-a-ball/yards/tiles.js';
import type { YardWorld } from '../../../../../game/roll-a-ball/yards/world.js';
import type { Yard } from '../../../../../game/roll-a-ball/yards/yard.js';
import { cubeColor } from '../cubes.js';
import type { SceneResources, UpdateScenePart } from '../resources.js';

const BEACON_HEIGHT = 5;
const GAP_DEPTH = -1;

/** A thread down from a cube in the air shows where it is. A beacon marks the last cube, or a golden one. */
export function addBeams(
  scene: Scene,
  resources: SceneResources,
  yard: Yard,
): UpdateScenePart<YardWorld> {
  const shape = new CylinderGeometry(1, 1, 1, 10, 1, true).translate(0, 0.5, 0);
  const material = new MeshBasicMaterial({ transparent: true, opacity: 0.4, depthWrite: false });
  const mesh = resources.instances(shape, material, CUBE_COUNT);
  // Set up front, so that the first beam does not recompile the shader.
  mesh.setColorAt(0, resources.colors.text);
  scene.add(mesh);
  const matrix = new Matrix4();

  return ({ state: { cubes } }) => {
    mesh.count = 0;
    for (const cube of cubes) {
      const tile = tileAt(yard, cube);
      const floor = isGround(tile) ? tile.y : GAP_DEPTH;
      const isBeacon = cubes.length === 1 || (cube.value ?? 1) > 1;
      if (!isBeacon && cube.y - floor < 2 * BALL_RADIUS) continue;
      const [radius, top] = isBeacon ? [0.3, cube.y + BEACON_HEIGHT] : [0.07, cube.y];
      mesh.setColorAt(mesh.count, resources.colors[cubeColor(cube)]);
      mesh.setMatrixAt(
        mesh.count++,
        matrix.makeScale(radius, top - floor, radius).setPosition(cube.x, floor, cube.z),
      );
    }
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  };
}
