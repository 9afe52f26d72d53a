import { BoxGeometry, Mesh, MeshPhongMaterial, Sprite, SpriteMaterial, type Scene } from 'three';
import { CUBE_COUNT, CUBE_HEIGHT, CUBE_SIDE } from '../../../../game/roll-a-ball/cubes.js';
import type { UpdateScenePart, SceneResources } from './resources.js';

/** Spinning cubes, each over a pool of its own light, with a glint now and then. */
export function addCubes(scene: Scene, resources: SceneResources): UpdateScenePart {
  const map = resources.texture(64, 64, (context) => {
    context.fillStyle = resources.palette.violet;
    context.fillRect(0, 0, 64, 64);
    context.strokeStyle = '#fffb';
    context.lineWidth = 9;
    context.strokeRect(0, 0, 64, 64);
  });
  const star = resources.texture(64, 64, (context) => {
    context.fillStyle = '#fff';
    context.fill(new Path2D('M32 0Q34 30 64 32Q34 34 32 64Q30 34 0 32Q30 30 32 0'));
  });
  const shape = resources.own(new BoxGeometry(CUBE_SIDE, CUBE_SIDE, CUBE_SIDE));
  const finish = {
    map,
    emissive: resources.colors.violet,
    emissiveIntensity: 0.2,
    specular: 0x999999,
    shininess: 24,
  };
  const material = resources.own(new MeshPhongMaterial(finish));
  const glintMaterial = resources.own(new SpriteMaterial({ map: star, depthTest: false }));

  const slots = Array.from({ length: CUBE_COUNT }, () => {
    const slot = {
      mesh: new Mesh(shape, material),
      pool: resources.patch(resources.colors.violet, 0.3, 0),
      glint: new Sprite(glintMaterial),
    };
    slot.pool.scale.setScalar(3.2 * CUBE_SIDE);
    scene.add(slot.mesh, slot.pool, slot.glint);
    return slot;
  });

  return ({ state, now, reducedMotion }) =>
    slots.forEach(({ mesh, pool, glint }, index) => {
      const cube = state.cubes[index];
      mesh.visible = pool.visible = glint.visible = !!cube;
      if (!cube) return;
      // From its place and not its index, which changes as others are taken.
      const phase = now + cube.x * 7 + cube.z * 3;
      const y = CUBE_HEIGHT + (reducedMotion ? 0 : 0.08 * Math.sin(phase * 2));
      mesh.position.set(cube.x, y, cube.z);
      mesh.rotation.set(0.6, phase * (reducedMotion ? 0.4 : 1.5), 0.6, 'YXZ');
      pool.position.setX(cube.x).setZ(cube.z);
      const sparkle = reducedMotion ? 0 : Math.sin(phase * 1.3) ** 24;
      glint.visible = sparkle > 0.05;
      glint.position.set(cube.x - 0.3, y + 0.45, cube.z);
      glint.scale.setScalar(1.7 * sparkle);
    });
}
