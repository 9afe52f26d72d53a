import type { Mesh, Scene, Vector4 } from 'three';
import { seconds } from '../../../../../game/core/rules.js';
import type { YardWorld } from '../../../../../game/roll-a-ball/yards/world.js';
import { createBall, poseBall } from '../balls.js';
import type { SceneFrame, SceneResources, UpdateScenePart } from '../resources.js';

const SHRINK_TICKS = seconds(0.35);

/** A ball that has fallen shrinks away. */
function poseInYard(
  mesh: Mesh,
  frame: Pick<SceneFrame<YardWorld>, 'state' | 'previous' | 'blend'>,
  seat: number,
): void {
  poseBall(mesh, frame, seat);
  const size = 1 - (frame.state.players[seat]?.fallTicks ?? 0) / SHRINK_TICKS;
  mesh.visible &&= size > 0;
  mesh.scale.setScalar(size);
}

/** Keeps `shadows` up to date for the terrain. */
export function addYardBalls(
  scene: Scene,
  resources: SceneResources,
  shadows: Vector4[],
): UpdateScenePart<YardWorld> {
  const meshes = shadows.map((_, seat) => createBall(resources, seat));
  scene.add(...meshes);
  return (frame) =>
    meshes.forEach((mesh, seat) => {
      poseInYard(mesh, frame, seat);
      const { x, y, z } = mesh.position;
      shadows[seat]?.set(x, y, z, Number(mesh.visible));
    });
}

/** An earlier run's state at a tick; undefined if there is none, or it has ended. */
export type Ghost = (tick: number) => YardWorld | undefined;

export function addGhost(
  scene: Scene,
  resources: SceneResources,
  ghost: Ghost,
): UpdateScenePart<YardWorld> {
  const mesh = createBall(resources, 0);
  mesh.material.setValues({
    map: null,
    emissiveMap: null,
    color: resources.colors.text,
    emissive: 0x444444,
    transparent: true,
    opacity: 0.4,
  });
  // Slightly smaller, so that it does not z-fight with the player's ball at the start.
  mesh.geometry.scale(0.96, 0.96, 0.96);
  scene.add(mesh);
  return (frame) => {
    const [previous, state] = [ghost(frame.previous.tick), ghost(frame.state.tick)];
    mesh.visible = false;
    if (previous && state) poseInYard(mesh, { previous, state, blend: frame.blend }, 0);
  };
}
