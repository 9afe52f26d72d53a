import type { Pad } from '../../devices/gamepad.js';
import { latestOf, type Inputs } from '../../devices/inputs.js';
import { rules } from '../../game/roll-a-ball/index.js';
import type { RollABallInput, SeatInput } from '../../game/roll-a-ball/types.js';
import type { Ball } from '../../game/roll-a-ball/world.js';
import type { Play } from '../../store/play.js';
import { floorSpotAt } from './camera.js';
import { MOUSE_SEAT, partyOf, type Party } from './seats.js';

// Five presses of Shift open a prompt on Windows, so Enter and Space jump too.
export const ROLL_A_BALL_KEYS = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  jump: ['ShiftRight', 'Enter', 'NumpadEnter'],
  up2: ['KeyW'],
  down2: ['KeyS'],
  left2: ['KeyA'],
  right2: ['KeyD'],
  jump2: ['ShiftLeft', 'Space'],
  jump3: ['KeyB'],
};

/** A pointer this many units from the ball pushes as hard as a key. */
const FULL_PUSH_DISTANCE = 3;
/** A jump asked for this long before landing still happens. */
const JUMP_MEMORY_TICKS = 8;

const actionOf = (name: string, seat: number): string => (seat > 0 ? `${name}${seat + 1}` : name);

function readDesk(inputs: Inputs, ball: Ball, seat: number): SeatInput {
  const axis = (less: string, more: string): number => {
    const action = latestOf(inputs, [actionOf(less, seat), actionOf(more, seat)]);
    return action ? (action.startsWith(more) ? 1 : -1) : 0;
  };
  const jump = !!latestOf(inputs, [actionOf('jump', seat)]);
  if (seat !== MOUSE_SEAT) return { x: axis('left', 'right'), z: axis('up', 'down'), jump };
  if (!inputs.pointer?.isInside) return { jump };

  const spot = floorSpotAt(inputs.pointer);
  const [dx, dz] = [spot.x - ball.x, spot.z - ball.z];
  const scale = Math.max(FULL_PUSH_DISTANCE, Math.hypot(dx, dz));
  return { x: dx / scale, z: dz / scale, jump };
}

function readStick(inputs: Inputs, seat: number): SeatInput {
  const stick = inputs.sticks[seat];
  return { x: stick?.x, z: stick?.y, jump: inputs.tapped.includes(stickJump(seat)) };
}

/** What a seat's on-screen jump button taps. */
export const stickJump = (seat: number): string => `stick ${seat}`;

const wishOf = ({ x, y, pressed }: Pad): SeatInput => ({
  x,
  z: y,
  jump: pressed.includes('confirm'),
});

const isIdle = ({ x, z, jump }: SeatInput): boolean => !x && !z && !jump;

export function createControls(): { read(inputs: Inputs, party: Party): RollABallInput } {
  /** Each gamepad seat's pad, kept so that unplugging one does not hand out the others anew. */
  const padIndexes: (number | undefined)[] = [];
  const jumpTicks: number[] = [];

  function readPad({ pads }: Inputs, seat: number): SeatInput {
    const pad =
      pads.find(({ index }) => index === padIndexes[seat]) ??
      pads.find(({ index }) => !padIndexes.includes(index));
    if (!pad) return {};
    padIndexes[seat] = pad.index;
    return wishOf(pad);
  }

  function readHuman(
    inputs: Inputs,
    { seats, players }: Party,
    ball: Ball,
    seat: number,
  ): SeatInput {
    if (seats[seat] === 'gamepad') return readPad(inputs, seat);
    const own = seats[seat] === 'stick' ? readStick(inputs, seat) : readDesk(inputs, ball, seat);
    if (seat > 0 || !isIdle(own)) return own;
    // Player 1 may pick up whatever nobody else is using, with no trip to the title screen.
    const hasFreePad = !seats.slice(0, players.length).includes('gamepad');
    const others = [
      readDesk(inputs, ball, 0),
      readStick(inputs, 0),
      ...(hasFreePad ? inputs.pads.map(wishOf) : []),
    ];
    return others.find((input) => !isIdle(input)) ?? own;
  }

  return {
    read(inputs, party) {
      // A pad that a seat had in an earlier game is free again once the seat has no use for it.
      party.seats.forEach((control, seat) => {
        if (control !== 'gamepad' || seat >= party.players.length) padIndexes[seat] = undefined;
      });
      let bots: RollABallInput | undefined;
      const players = party.players.map((ball, seat) => {
        if (party.seats[seat] === 'bot') return (bots ??= rules.autopilot(party)).players?.[seat];
        const input = readHuman(inputs, party, ball, seat);
        const ticks = input.jump ? JUMP_MEMORY_TICKS : (jumpTicks[seat] ?? 0);
        jumpTicks[seat] = ball.isGrounded ? 0 : ticks - 1;
        return { ...input, jump: ticks > 0 };
      });
      return { players };
    },
  };
}

/** Leaves out the keys of later seats that nobody plays from the desk. */
export function controlsMessage(play: Play): string | undefined {
  const { seats, players } = partyOf(play);
  const count = Math.max(1, seats.slice(0, players.length).lastIndexOf('desk') + 1);
  if (play.device === 'keys' && count <= MOUSE_SEAT) return `roll-a-ball.keys.${count}`;
}
