import { latestOf, type Inputs } from '../../../devices/inputs.js';
import { DIRECTION_KEYS, isDirection, type KeyMap } from '../../../devices/keys.js';
import { seconds } from '../../../game/core/rules.js';
import { DIRECTIONS, type Grid } from '../../../game/maze-chase/grid.js';
import { isOpen } from '../../../game/maze-chase/travel.js';
import type { Direction, MazeActor } from '../../../game/maze-chase/types.js';
import type { Phase } from '../../../game/maze-chase/world.js';

/** The actions of every mode. In hunt, the second player takes over some of the first's keys. */
// prettier-ignore
export const OTHER_PLAYERS_KEYS = {
  up2: ['KeyW'], down2: ['KeyS'], left2: ['KeyA'], right2: ['KeyD'],
  up3: ['KeyI'], down3: ['KeyK'], left3: ['KeyJ'], right3: ['KeyL'],
  up4: ['KeyT'], down4: ['KeyG'], left4: ['KeyF'], right4: ['KeyH'],
};

export const mazeKeys = (): KeyMap => ({ ...DIRECTION_KEYS, ...OTHER_PLAYERS_KEYS });

const TAP_TICKS = seconds(0.4);

/** What the controls must know of any mode's state. */
interface Steered {
  readonly layout: Grid;
  readonly player: MazeActor;
  readonly phase: Phase;
  readonly isMoving: boolean;
}

export interface TurnReader {
  read(inputs: Inputs, state: Steered): { turn?: Direction };
}

/** Keeps asking for a turn until it is taken: while held, briefly after a tap, or after a swipe. */
export function createControls(): TurnReader {
  let bufferedTurn: Direction | undefined;
  let ticksLeft = 0;
  /** Before the firefly first moves: the latest requested direction that is not blocked. */
  let firstTurn: Direction | undefined;
  /** The directions that are down on gamepads, oldest press first. */
  let onPads: Direction[] = [];

  return {
    read(inputs, { layout, player, phase, isMoving }) {
      if (phase === 'lost' || phase === 'clear') inputs.swipe = bufferedTurn = undefined;
      const pressed = inputs.pads.flatMap((pad) => pad.pressed).filter(isDirection);
      const fresh = pressed.filter((direction) => !onPads.includes(direction));
      onPads = [...onPads.filter((direction) => pressed.includes(direction)), ...fresh];

      const taps = [...fresh, ...inputs.tapped].filter(isDirection);
      const tapped = taps.at(-1);
      if (tapped) [bufferedTurn, ticksLeft] = [tapped, TAP_TICKS];
      const held = latestOf(inputs, DIRECTIONS) ?? onPads.at(-1);
      if (held) inputs.swipe = undefined;

      // A tap during the ready phase is kept for the start.
      const hasExpired =
        phase === 'play' && (--ticksLeft < 0 || (isMoving && player.direction === bufferedTurn));
      if (hasExpired) bufferedTurn = undefined;
      const turn = inputs.swipe ?? bufferedTurn ?? held;

      // Of two turns given before the start, the second may be for the first corner.
      const asked = [firstTurn, ...taps, turn];
      const isWaiting = !isMoving && (phase === 'ready' || phase === 'play');
      firstTurn = isWaiting
        ? asked.findLast((way) => way && isOpen(layout, player, way))
        : undefined;
      return { turn: firstTurn ?? turn };
    },
  };
}
