import { Matrix4, MeshBasicMaterial, OctahedronGeometry, Vector3, type Scene } from 'three';
import { CUBE_HEIGHT } from '../../../../game/roll-a-ball/cubes.js';
import type { RollABallEvent } from '../../../../game/roll-a-ball/world.js';
import { SEAT_COLORS } from '../seats.js';
import { cubeColor } from './cubes.js';
import type { UpdateScenePart, SceneResources } from './resources.js';

const MAX_SHARDS = 120;
const LIFE_SECONDS = 0.8;
const SHARD_COUNTS: Partial<Record<RollABallEvent['type'], number>> = {
  cube: 22,
  wallHit: 10,
  collisionWon: 16,
  bump: 5,
  knock: 4,
  bumper: 10,
  boost: 12,
  respawn: 14,
};

/** Shards that fly from a taken cube or a knock, all in one draw call. */
export function addBursts(scene: Scene, resources: SceneResources): UpdateScenePart {
  const mesh = resources.instances(
    new OctahedronGeometry(0.22),
    new MeshBasicMaterial(),
    MAX_SHARDS,
  );
  // Set up front, so that the first burst does not recompile the shader.
  mesh.setColorAt(0, resources.colors.text);
  scene.add(mesh);
  const matrix = new Matrix4();
  let shards: {
    born: number;
    x: number;
    y: number;
    z: number;
    velocity: Vector3;
    color: keyof SceneResources['colors'];
  }[] = [];

  return ({ events, now, reducedMotion, state }) => {
    for (const event of reducedMotion ? [] : events) {
      if (!('player' in event)) continue;
      for (let index = 0; index < (SHARD_COUNTS[event.type] ?? 0); index++) {
        const velocity = new Vector3().randomDirection().multiplyScalar(3 + 3 * Math.random());
        velocity.y = Math.abs(velocity.y) + 3;
        const own = event.type === 'bump' ? 'text' : (SEAT_COLORS[event.player] ?? 'text');
        shards.push({
          born: now,
          x: event.x,
          y: state.players[event.player]?.y ?? CUBE_HEIGHT,
          z: event.z,
          velocity,
          color: event.type === 'cube' && index % 2 ? cubeColor(event) : own,
        });
      }
    }

    mesh.visible = shards.length > 0;
    if (!mesh.visible) return;
    shards = shards
      .filter(({ born }) => !state.over && now >= born && now - born < LIFE_SECONDS)
      .slice(-MAX_SHARDS);
    mesh.count = shards.length;
    shards.forEach(({ born, x, y, z, velocity, color }, index) => {
      const age = now - born;
      const size = 1 - (age / LIFE_SECONDS) ** 2;
      const rise = (velocity.y - 9 * age) * age;
      mesh.setMatrixAt(
        index,
        matrix
          .makeScale(size, size, size)
          .setPosition(x + velocity.x * age, y + rise, z + velocity.z * age),
      );
      mesh.setColorAt(index, resources.colors[color]);
    });
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  };
}
