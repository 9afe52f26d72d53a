import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { floorSpotAt, WALL_THICKNESS } from '../../../src/components/games/roll-a-ball/camera.js';
import { createResolutionScaler } from '../../../src/components/games/roll-a-ball/scene/quality.js';
import { aimCamera } from '../../../src/components/games/roll-a-ball/scene/scene.js';
import { GRAVITY, JUMP_SPEED } from '../../../src/game/roll-a-ball/motion.js';
import { BALL_RADIUS, REACH, YARD_HALF } from '../../../src/game/roll-a-ball/world.js';
import { range } from './stage.js';

const cornersOf = (half, y) =>
  [-half, half].flatMap((x) => [-half, half].map((z) => new Vector3(x, y, z)));
/** How far toward the edge of the view, or of its depth, the outermost point is: 1 is on it. */
const reachOf = (points, camera) =>
  Math.max(...points.flatMap((point) => point.clone().project(camera).toArray().map(Math.abs)));

describe.each([0.1, 0.46, 0.75, 1, 1.09, 1.1, 1.33, 1.6, 2.2, 10])('at aspect %d', (aspect) => {
  const camera = new PerspectiveCamera();
  aimCamera(camera, aspect);
  camera.updateMatrixWorld();

  it('the whole yard is in view, and nearly fills it', () => {
    const walls = [-0.6, 1].flatMap((y) => cornersOf(YARD_HALF + WALL_THICKNESS, y));
    const onScreen = walls.map((point) => point.clone().project(camera));
    expect(reachOf(walls, camera)).toBeLessThan(1);
    expect(Math.max(...onScreen.flatMap(({ x, y }) => [x, -y]))).toBeGreaterThan(0.8);
  });

  it('a ball at the top of a jump in any corner is in view', () => {
    const skin = cornersOf(REACH, BALL_RADIUS + JUMP_SPEED ** 2 / (2 * GRAVITY)).flatMap((centre) =>
      range(144).map((at) =>
        new Vector3()
          .setFromSphericalCoords(
            BALL_RADIUS,
            (Math.floor(at / 12) * Math.PI) / 12,
            (at * Math.PI) / 6,
          )
          .add(centre),
      ),
    );
    expect(reachOf(skin, camera)).toBeLessThan(1);
  });

  it('the pointer finds the spot that three.js draws under it', () => {
    for (const spot of [new Vector3(), new Vector3(3, 0, -7), ...cornersOf(YARD_HALF, 0)]) {
      const { x, y } = spot.clone().project(camera);
      expect(floorSpotAt({ x: (x + 1) / 2, y: (1 - y) / 2, aspect })).toEqual({
        x: expect.closeTo(spot.x, 6),
        z: expect.closeTo(spot.z, 6),
      });
    }
  });
});

describe('the quality', () => {
  function sharesAfter(gaps) {
    const judge = createResolutionScaler();
    let time = 0;
    return gaps.map((gap) => judge((time += gap)));
  }

  it.each([
    ['60 frames a second', () => 16.7],
    ['30 frames a second', () => 33.4],
    ['a hitch now and then', (frame) => (frame % 10 < 3 ? 200 : 16.7)],
    ['frames between pauses', () => 5000],
  ])('stays whole at %s', (_, gapOf) => {
    expect(sharesAfter(range(300).map(gapOf)).at(-1)).toBe(1);
  });

  it('steps down on slow frames, to a floor, and back up once they are quick', () => {
    const shares = sharesAfter(range(700).map((frame) => (frame < 100 ? 80 : 16.7)));
    expect([...new Set(shares.slice(0, 200))]).toEqual([1, 0.75, 0.5625, 0.421875, 0.4]);
    expect(shares.at(-1)).toBe(1);
  });

  it('tries less and less often on a device that is quick only at a lower one', () => {
    const judge = createResolutionScaler();
    let [time, share] = [0, 1];
    const shares = range(36_000).map(() => (share = judge((time += share < 1 ? 16.7 : 80))));
    expect(shares.filter((now, at) => now > shares[at - 1]).length).toBeLessThan(10);
  });
});
