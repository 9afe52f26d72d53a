import { latestOf, type Inputs } from '../../devices/inputs.js';
import type { ArkapongInput, ArkapongState } from '../../game/arkapong/types.js';

export const ARKAPONG_KEYS = { up: ['ArrowUp', 'KeyW'], down: ['ArrowDown', 'KeyS'] };

// A key starts the paddle gently, so that a tap can aim; held, it soon reaches the top speed.
const FIRST_THROTTLE = 0.4;
const THROTTLE_PER_TICK = 0.1;

export function createControls(): { read(inputs: Inputs, state: ArkapongState): ArkapongInput } {
  let heldWay: string | undefined;
  let throttle = 0;
  return {
    read(inputs, { rows }) {
      const way = latestOf(inputs, ['up', 'down']);
      throttle = way === heldWay ? Math.min(1, throttle + THROTTLE_PER_TICK) : FIRST_THROTTLE;
      heldWay = way;
      const move = way ? throttle * (way === 'up' ? -1 : 1) : inputs.pads.find((pad) => pad.y)?.y;
      if (move) {
        // Or the paddle would spring back to a mouse that lies over the arena.
        inputs.pointer = null;
        return { move };
      }
      return inputs.pointer ? { aimY: inputs.pointer.y * rows } : {};
    },
  };
}
