import type { Pad } from '../../../devices/gamepad.js';
import { latestOf, type Inputs, type Pointer } from '../../../devices/inputs.js';
import { DIRECTIONS } from '../../../devices/keys.js';
import type { PaddleInput } from '../../../game/arkapong/types.js';
import type { Side, World } from '../../../game/arkapong/world.js';
import { clamp, type Point } from '../../../game/core/geometry.js';
import type { Controls } from '../../../store/session/model.js';
import type { ArkapongTypes } from './model.js';

/** The actions of every mode. In versus, the second player takes over some of the first's keys. */
export const ARKAPONG_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Space'],
  up2: ['KeyW'],
  down2: ['KeyS'],
  left2: ['KeyA'],
  right2: ['KeyD'],
};

export const SECOND_PLAYER_ACTIONS = ['up2', 'down2', 'left2', 'right2'];

/** In a turned arena, its top is on the right. */
const MOVES: Partial<Record<string, number>> = { up: -1, down: 1, left: 1, right: -1 };

// A key starts the paddle gently, so that a tap can aim; held, it soon reaches the top speed.
const FIRST_THROTTLE = 0.4;
const THROTTLE_PER_TICK = 0.1;

/** What one paddle is steered with. */
interface Devices {
  actions: readonly string[];
  pads: readonly Pad[];
  pointer?: Pointer | null;
}

/** How far down the arena a place on the field is, as a share. */
const depthOf = ({ x, y }: Point, isTurned: boolean): number => (isTurned ? 1 - x : y);

const padMove = (pads: readonly Pad[], isTurned: boolean): number | undefined =>
  pads.map(({ x, y }) => (isTurned && Math.abs(x) >= Math.abs(y) ? -x : y)).find(Boolean);

/** Makes a reader of where a pointer sends the paddle. A drag that starts outside is relative. */
function createAim(side: Side): (pointer: Pointer, isTurned: boolean, world: World) => number {
  let drag: { start: Point; offset: number } | undefined;
  return (pointer, isTurned, { rows, paddles: { [side]: paddle } }) => {
    const y = depthOf(pointer, isTurned) * rows;
    const start = pointer.dragStart;
    if (!start) return y;
    const offset = drag?.start === start ? drag.offset : paddle.y - depthOf(start, isTurned) * rows;
    // Ignore the drag beyond a wall, so that the paddle moves as soon as the finger turns back.
    const aimY = clamp(y + offset, paddle.length / 2, rows - paddle.length / 2);
    drag = { start, offset: aimY - y };
    return aimY;
  };
}

/** Makes a reader of one paddle's input. It has every device, unless it is given its own. */
export function createPaddleReader(
  side: Side,
): (inputs: Inputs, world: World, own?: Partial<Devices>) => PaddleInput {
  const aim = createAim(side);
  let heldAction: string | undefined;
  let throttle = 0;
  return (
    inputs,
    world,
    { actions = DIRECTIONS, pads = inputs.pads, pointer = inputs.pointer } = {},
  ) => {
    const action = latestOf(inputs, actions);
    throttle = action === heldAction ? Math.min(1, throttle + THROTTLE_PER_TICK) : FIRST_THROTTLE;
    heldAction = action;
    const move = action
      ? throttle * (MOVES[action.replace('2', '')] ?? 0)
      : padMove(pads, inputs.isTurned);
    if (move) {
      // Otherwise the paddle would spring back to a mouse that lies over the arena.
      if (pointer === inputs.pointer) inputs.pointer = null;
      return { move };
    }
    return pointer ? { aimY: aim(pointer, inputs.isTurned, world) } : {};
  };
}

export const createControls = <T extends ArkapongTypes>(): Controls<T> => ({
  read: createPaddleReader('right'),
});
