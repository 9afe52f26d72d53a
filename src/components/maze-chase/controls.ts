import { latestOf, type Inputs } from '../../devices/inputs.js';
import { seconds } from '../../game/core/rules.js';
import { DIRECTIONS } from '../../game/maze-chase/grid.js';
import type { Direction, MazeChaseInput } from '../../game/maze-chase/types.js';
import type { World } from '../../game/maze-chase/world.js';

export const MAZE_CHASE_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};

const TAP_TICKS = seconds(0.4);

/** Keeps asking for a turn until it is taken: while held, briefly after a tap, or after a swipe. */
export function createControls(): { read(inputs: Inputs, world: World): MazeChaseInput } {
  let wish: Direction | undefined;
  let ticksLeft = 0;
  let lastHeld: Direction | undefined;

  return {
    read(inputs, { player, phase, isMoving, tick }) {
      if (tick === 0 || phase === 'lost' || phase === 'clear') inputs.swipe = wish = undefined;
      const held =
        latestOf(inputs, DIRECTIONS) ??
        DIRECTIONS.find((direction) => inputs.pads.some((pad) => pad.pressed.includes(direction)));
      if (held) inputs.swipe = undefined;

      // Going back to an older key that is still down does not cancel a newer key's tap.
      const isFresh =
        inputs.tapped.length > 0 || !lastHeld || inputs.held.size === 0 || held === wish;
      if (held && isFresh) [wish, ticksLeft] = [held, TAP_TICKS];
      lastHeld = held;

      // A tap during the ready beat is kept for the start.
      const isSpent =
        phase === 'play' && (--ticksLeft < 0 || (isMoving && player.direction === wish));
      if (isSpent) wish = undefined;
      return { turn: inputs.swipe ?? wish ?? held };
    },
  };
}
