import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { aimCamera } from '../../../../src/components/games/roll-a-ball/scene/scene.js';
import { framingOf } from '../../../../src/components/games/roll-a-ball/yards/framing.js';
import { GRAVITY, JUMP_SPEED } from '../../../../src/game/roll-a-ball/motion.js';
import { BALL_RADIUS } from '../../../../src/game/roll-a-ball/world.js';
import { isOpen } from '../../../../src/game/roll-a-ball/yards/routes.js';
import { isGround, TILE, topOf } from '../../../../src/game/roll-a-ball/yards/tiles.js';
import { restingOn } from '../../../../src/game/roll-a-ball/yards/yard.js';
import { range } from '../stage.js';
import { YARDS } from './stage.js';

const JUMP_HEIGHT = JUMP_SPEED ** 2 / (2 * GRAVITY);
/** From a tile's middle to a ball that leans on whatever is in front of it. */
const LEAN = TILE / 2 - BALL_RADIUS;

const isInside = (point, block) =>
  Math.abs(point.x - block.x) <= block.halfX &&
  Math.abs(point.z - block.z) <= block.halfZ &&
  point.y < topOf(block, point);

describe.each([0.46, 1, 2.2])('at aspect %d', (aspect) => {
  test.each(YARDS)('no ball or cube in $name is out of view, or hidden', ({ level, yard }) => {
    const camera = new PerspectiveCamera();
    aimCamera(camera, aspect, framingOf({ level }));
    camera.updateMatrixWorld();
    const blocks = [...yard.tiles.filter(isGround), ...yard.walls];
    const balls = yard.tiles.filter(isOpen).map((tile) => new Vector3().copy(restingOn(tile)));
    const cubes = yard.cubes.map((cube) => new Vector3().copy(cube));

    const isOutOfView = (point) =>
      Math.max(...point.clone().project(camera).toArray().map(Math.abs)) >= 1;
    const jumping = balls.map((ball) => ball.clone().setY(ball.y + JUMP_HEIGHT + BALL_RADIUS));
    expect([...balls, ...jumping, ...cubes].filter(isOutOfView)).toEqual([]);

    function isHidden(point) {
      const way = camera.position.clone().sub(point).setLength(0.2);
      return range(20)
        .map((steps) => point.clone().addScaledVector(way, steps))
        .some((passed) => blocks.some((block) => isInside(passed, block)));
    }
    const leaning = balls.map((ball) => ball.clone().setZ(ball.z + LEAN));
    expect([...leaning, ...cubes].filter(isHidden)).toEqual([]);
  });
});
