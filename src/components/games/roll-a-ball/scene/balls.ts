import { Mesh, MeshPhongMaterial, Quaternion, SphereGeometry, type Scene } from 'three';
import type { Palette } from '../../../../devices/palette.js';
import { lerp } from '../../../../game/core/geometry.js';
import { BALL_RADIUS, distanceBetween, type World } from '../../../../game/roll-a-ball/world.js';
import type { Frame } from '../../../../store/session/frame.js';
import { drawFitted, INK } from '../../../render/brush.js';
import { SEAT_COLORS } from '../seats.js';
import type { UpdateScenePart, SceneResources } from './resources.js';

const SKIN_WIDTH = 512;
const SKIN_HEIGHT = 256;

/** Its number, or the site's image, on four sides, between stripes: as many at each pole as the number. */
function paintSkin(
  context: CanvasRenderingContext2D,
  color: string,
  { font, images }: Palette,
  number: number,
): void {
  context.fillStyle = color;
  context.fillRect(0, 0, SKIN_WIDTH, SKIN_HEIGHT);
  context.fillStyle = INK;
  for (let stripe = 0; stripe < number; stripe++) {
    for (const y of [50 - 20 * stripe, SKIN_HEIGHT - 60 + 20 * stripe])
      context.fillRect(0, y, SKIN_WIDTH, 10);
  }
  context.font = `800 76px ${font}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let x = 0; x <= SKIN_WIDTH; x += SKIN_WIDTH / 4) {
    context.fillStyle = '#fff';
    context.beginPath();
    context.arc(x, SKIN_HEIGHT / 2, 43, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = INK;
    if (images?.ball) drawFitted(context, images.ball, x, SKIN_HEIGHT / 2, 92);
    else context.fillText(String(number), x, SKIN_HEIGHT / 2 + 4);
  }
}

export function createBall(
  resources: SceneResources,
  seat: number,
): Mesh<SphereGeometry, MeshPhongMaterial> {
  // Tipped back, so that at the start a number faces the camera.
  const shape = resources.own(new SphereGeometry(BALL_RADIUS, 32, 20).rotateX(-0.85));
  const color = resources.bright(SEAT_COLORS[seat] ?? 'text').getStyle();
  const map = resources.texture(SKIN_WIDTH, SKIN_HEIGHT, (context) =>
    paintSkin(context, color, resources.palette, seat + 1),
  );
  // Some light of its own, or yellow would be brown on its shaded side.
  const finish = { map, emissiveMap: map, emissive: 0x888888, shininess: 70, specular: 0x555555 };
  return new Mesh(shape, resources.own(new MeshPhongMaterial(finish)));
}

const turned = new Quaternion();

/** Puts a mesh where a seat's ball is in a frame, and hides it if the seat is empty. */
export function poseBall(
  mesh: Mesh,
  { state, previous, blend }: Pick<Frame<World>, 'state' | 'previous' | 'blend'>,
  seat: number,
): void {
  const ball = state.players[seat];
  mesh.visible = !!ball;
  if (!ball) return;
  const last = previous.tick < state.tick && previous.players[seat];
  // Do not interpolate a ball that was teleported.
  const before = last && distanceBetween(last, ball) < 2 * BALL_RADIUS ? last : ball;
  mesh.position.set(
    lerp(before.x, ball.x, blend),
    lerp(before.y, ball.y, blend),
    lerp(before.z, ball.z, blend),
  );
  mesh.quaternion.set(...before.orientation).slerp(turned.set(...ball.orientation), blend);
}

/** The balls on a flat floor. Each casts its shadow straight down, so the gap between them is its height. */
export function addBalls(scene: Scene, resources: SceneResources): UpdateScenePart {
  const seats = SEAT_COLORS.map((color, seat) => {
    const mesh = createBall(resources, seat);
    const glow = resources.patch(resources.bright(color), 0.3, 1);
    const shadow = resources.patch(0, 0.9, 2);
    glow.scale.setScalar(6 * BALL_RADIUS);
    scene.add(mesh, glow, shadow);
    return { mesh, glow, shadow };
  });

  return (frame) =>
    seats.forEach(({ mesh, glow, shadow }, seat) => {
      poseBall(mesh, frame, seat);
      glow.visible = shadow.visible = mesh.visible;
      const { x, y, z } = mesh.position;
      glow.position.setX(x).setZ(z);
      shadow.position.setX(x).setZ(z);
      const lift = y - BALL_RADIUS;
      shadow.scale.setScalar((3.6 * BALL_RADIUS) / (1 + 0.16 * lift));
      shadow.material.opacity = 0.9 / (1 + 0.12 * lift);
    });
}
