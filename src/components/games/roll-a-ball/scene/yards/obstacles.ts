import {
  CapsuleGeometry,
  Color,
  Matrix4,
  Mesh,
  MeshPhongMaterial,
  Vector3,
  type Scene,
  type Texture,
} from 'three';
import type { ColorName } from '../../../../../devices/palette.js';
import { lerp } from '../../../../../game/core/geometry.js';
import { BALL_RADIUS } from '../../../../../game/roll-a-ball/world.js';
import { BAR_RADIUS, barAt } from '../../../../../game/roll-a-ball/yards/bars.js';
import { TILE } from '../../../../../game/roll-a-ball/yards/tiles.js';
import type { YardWorld } from '../../../../../game/roll-a-ball/yards/world.js';
import { BUMPER_RADIUS, type Yard } from '../../../../../game/roll-a-ball/yards/yard.js';
import { INK } from '../../../../render/brush.js';
import type { SceneResources, UpdateScenePart } from '../resources.js';

const FLASH_SECONDS = 0.3;
const UP = new Vector3(0, 1, 0);

/** Rings around a capsule, from one end to the other. */
const stripes = (
  resources: SceneResources,
  color: ColorName,
  other: string,
  count: number,
): Texture =>
  resources.texture(1, 16 * count, (context) => {
    for (let stripe = 0; stripe < count; stripe++) {
      context.fillStyle = stripe % 2 ? other : resources.bright(color).getStyle();
      context.fillRect(0, 16 * stripe, 1, 16);
    }
  });

const finishOf = (map: Texture): MeshPhongMaterial =>
  new MeshPhongMaterial({ map, emissiveMap: map, emissive: 0x666666, shininess: 60 });

/** Posts that swell and flash when they kick. */
export function addBumpers(
  scene: Scene,
  resources: SceneResources,
  { bumpers }: Yard,
): UpdateScenePart {
  const shape = new CapsuleGeometry(BUMPER_RADIUS, BALL_RADIUS, 6, 18);
  const mesh = resources.instances(
    shape,
    finishOf(stripes(resources, 'red', '#fff', 7)),
    bumpers.length,
  );
  if (bumpers.length > 0) scene.add(mesh);
  const [matrix, tint] = [new Matrix4(), new Color()];
  const hitTimes: number[] = [];

  return ({ events, now, reducedMotion }) => {
    for (const event of events) if (event.type === 'bumper') hitTimes[event.bumper] = now;
    bumpers.forEach(({ from, to }, index) => {
      const age = (now - (hitTimes[index] ?? -Infinity)) / FLASH_SECONDS;
      const flash = age >= 0 && age < 1 ? 1 - age : 0;
      const swell = reducedMotion ? 1 : 1 + 0.35 * flash;
      mesh.setMatrixAt(
        index,
        matrix.makeScale(swell, 1, swell).setPosition(to.x, (from.y + to.y) / 2, to.z),
      );
      mesh.setColorAt(index, tint.setScalar(1 + 3 * flash));
    });
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  };
}

export function addBars(
  scene: Scene,
  resources: SceneResources,
  yard: Yard,
): UpdateScenePart<YardWorld> {
  const bars = yard.bars.map((bar) => {
    const shape = resources.own(new CapsuleGeometry(BAR_RADIUS, bar.length * TILE, 4, 12));
    const map = stripes(resources, 'orange', INK, 2 * Math.round(bar.length * 2) + 1);
    const mesh = new Mesh(shape, resources.own(finishOf(map)));
    scene.add(mesh);
    return { bar, mesh };
  });
  const way = new Vector3();

  return ({ state, previous, blend }) => {
    const ticks = lerp(Math.min(previous.yardTicks, state.yardTicks), state.yardTicks, blend);
    for (const { bar, mesh } of bars) {
      const { from, to } = barAt(yard, bar, ticks);
      mesh.position.set((from.x + to.x) / 2, from.y, (from.z + to.z) / 2);
      mesh.quaternion.setFromUnitVectors(UP, way.set(to.x - from.x, 0, to.z - from.z).normalize());
    }
  };
}
