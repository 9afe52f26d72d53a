import { latestOf } from '../../../devices/inputs.js';
import type { Controls } from '../../../store/session/model.js';
import type { ArkapongTypes } from './model.js';

export const ARKAPONG_KEYS = { up: ['ArrowUp', 'KeyW'], down: ['ArrowDown', 'KeyS'] };

// A key starts the paddle gently, so that a tap can aim; held, it soon reaches the top speed.
const FIRST_THROTTLE = 0.4;
const THROTTLE_PER_TICK = 0.1;

export function createControls(): Controls<ArkapongTypes> {
  let heldDirection: string | undefined;
  let throttle = 0;
  return {
    read(inputs, { rows }) {
      const direction = latestOf(inputs, ['up', 'down']);
      throttle =
        direction === heldDirection ? Math.min(1, throttle + THROTTLE_PER_TICK) : FIRST_THROTTLE;
      heldDirection = direction;
      const move = direction
        ? throttle * (direction === 'up' ? -1 : 1)
        : inputs.pads.find((pad) => pad.y)?.y;
      if (move) {
        // Otherwise the paddle would spring back to a mouse that lies over the arena.
        inputs.pointer = null;
        return { move };
      }
      return inputs.pointer ? { aimY: inputs.pointer.y * rows } : {};
    },
  };
}
