import { ConeGeometry, Mesh, MeshBasicMaterial, type Scene } from 'three';
import { BALL_RADIUS } from '../../../../game/roll-a-ball/world.js';
import { poseBall } from './balls.js';
import type { SceneResources, UpdateScenePart } from './resources.js';

const HEIGHT = 3 * BALL_RADIUS;
const BOB = 0.15;

/** An arrow over the player's own ball, where the others are other people's. */
export function addMarker(scene: Scene, resources: SceneResources): UpdateScenePart {
  let arrow: Mesh | undefined;
  return (frame) => {
    if (frame.ownSeat === undefined) return;
    if (!arrow) {
      const shape = resources.own(new ConeGeometry(0.5, 1.1, 16).rotateX(Math.PI - 0.85));
      arrow = new Mesh(
        shape,
        resources.own(new MeshBasicMaterial({ color: resources.colors.text })),
      );
      scene.add(arrow);
    }
    poseBall(arrow, frame, frame.ownSeat);
    arrow.quaternion.identity();
    arrow.position.y += HEIGHT + (frame.reducedMotion ? 0 : BOB * Math.sin(frame.now * 5));
    arrow.position.z -= BALL_RADIUS;
  };
}
