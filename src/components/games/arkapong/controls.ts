import { latestOf, type Inputs, type Pointer } from '../../../devices/inputs.js';
import { DIRECTIONS } from '../../../devices/keys.js';
import type { World } from '../../../game/arkapong/world.js';
import { clamp, type Point } from '../../../game/core/geometry.js';
import type { Controls } from '../../../store/session/model.js';
import type { ArkapongTypes } from './model.js';

export const ARKAPONG_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};

/** In a turned arena, its top is on the right. */
const MOVES = { up: -1, down: 1, left: 1, right: -1 };

// A key starts the paddle gently, so that a tap can aim; held, it soon reaches the top speed.
const FIRST_THROTTLE = 0.4;
const THROTTLE_PER_TICK = 0.1;

/** How far down the arena a place on the field is, as a share. */
const depthOf = ({ x, y }: Point, isTurned: boolean): number => (isTurned ? 1 - x : y);

const padMove = ({ pads, isTurned }: Inputs): number | undefined =>
  pads.map(({ x, y }) => (isTurned && Math.abs(x) >= Math.abs(y) ? -x : y)).find(Boolean);

/** Makes a reader of where a pointer sends the paddle. A drag from outside moves it by as much. */
function createAim(): (pointer: Pointer, isTurned: boolean, world: World) => number {
  let drag: { start: Point; offset: number } | undefined;
  return (pointer, isTurned, { rows, paddles: { right } }) => {
    const y = depthOf(pointer, isTurned) * rows;
    const start = pointer.dragStart;
    if (!start) return y;
    const offset = drag?.start === start ? drag.offset : right.y - depthOf(start, isTurned) * rows;
    // What is dragged past a wall is dropped, so that the paddle comes back with the finger.
    const aimY = clamp(y + offset, right.length / 2, rows - right.length / 2);
    drag = { start, offset: aimY - y };
    return aimY;
  };
}

export function createControls(): Controls<ArkapongTypes> {
  const aim = createAim();
  let heldDirection: string | undefined;
  let throttle = 0;
  return {
    read(inputs, world) {
      const direction = latestOf(inputs, DIRECTIONS);
      throttle =
        direction === heldDirection ? Math.min(1, throttle + THROTTLE_PER_TICK) : FIRST_THROTTLE;
      heldDirection = direction;
      const move = direction ? throttle * MOVES[direction] : padMove(inputs);
      if (move) {
        // Otherwise the paddle would spring back to a mouse that lies over the arena.
        inputs.pointer = null;
        return { move };
      }
      return inputs.pointer ? { aimY: aim(inputs.pointer, inputs.isTurned, world) } : {};
    },
  };
}
