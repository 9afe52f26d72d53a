import type { Pad } from '../../../devices/gamepad.js';
import { latestOf, type Inputs } from '../../../devices/inputs.js';
import { autopilot } from '../../../game/roll-a-ball/autopilot.js';
import type { RollABallInput, SeatInput } from '../../../game/roll-a-ball/types.js';
import { BALL_RADIUS, type Ball } from '../../../game/roll-a-ball/world.js';
import type { Controls, Run } from '../../../store/session/model.js';
import type { GameShellState } from '../../../store/session/state.js';
import { floorSpotAt, type Framing } from './camera.js';
import type { RollABallTypes } from './model.js';
import { MOUSE_SEAT, seatControls } from './seats.js';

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

function readKeyboard(inputs: Inputs, ball: Ball, seat: number, framing?: Framing): SeatInput {
  const axis = (less: string, more: string): number => {
    const action = latestOf(inputs, [actionOf(less, seat), actionOf(more, seat)]);
    return action ? (action.startsWith(more) ? 1 : -1) : 0;
  };
  const jump = !!latestOf(inputs, [actionOf('jump', seat)]);
  if (seat !== MOUSE_SEAT) return { x: axis('left', 'right'), z: axis('up', 'down'), jump };
  if (!inputs.pointer?.isInside) return { jump };

  const spot = floorSpotAt(inputs.pointer, framing, ball.isGrounded ? ball.y - BALL_RADIUS : 0);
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

const padInput = ({ x, y, pressed }: Pad): SeatInput => ({
  x,
  z: y,
  jump: pressed.includes('confirm'),
});

const isIdle = ({ x, z, jump }: SeatInput): boolean => !x && !z && !jump;

/** Merges two inputs, so that a solo player can roll with one set of keys and jump with the other. */
const either = (a: SeatInput, b: SeatInput): SeatInput => ({
  x: a.x || b.x,
  z: a.z || b.z,
  jump: a.jump || b.jump,
});

/** Makes a filter that buffers a jump until the ball can jump. */
function rememberJumps(): (input: SeatInput, ball: Ball) => SeatInput {
  let ticksLeft = 0;
  return (input, ball) => {
    const ticks = input.jump ? JUMP_MEMORY_TICKS : ticksLeft;
    ticksLeft = ball.isGrounded ? 0 : ticks - 1;
    return { ...input, jump: ticks > 0 };
  };
}

/** For a player who has every device to themselves, and one seat among other people's. */
export function createSeatControls<T extends RollABallTypes>(seat: number): Controls<T> {
  const withJumps = rememberJumps();
  return {
    read(inputs, { players }) {
      const ball = players[seat] as Ball;
      const keys = [0, 1].map((hand) => readKeyboard(inputs, ball, hand));
      const own = [...keys, readStick(inputs, seat), ...inputs.pads.map(padInput)].reduce(either);
      return { players: players.map((_, at) => (at === seat ? withJumps(own, ball) : {})) };
    },
  };
}

/** What the controls must know of a mode. */
interface ModeFacts<State> {
  autopilot(state: State): RollABallInput;
  framingOf?(state: State): Framing;
}

export function createControls<T extends RollABallTypes>(
  seats: Run['seats'] = [],
  mode: ModeFacts<T['state']> = { autopilot },
): Controls<T> {
  /** Each gamepad seat's pad, kept so that unplugging one does not hand out the others anew. */
  const padIndexes: (number | undefined)[] = [];
  const withJumps: ReturnType<typeof rememberJumps>[] = [];

  function readPad({ pads }: Inputs, seat: number): SeatInput {
    const pad =
      pads.find(({ index }) => index === padIndexes[seat]) ??
      pads.find(({ index }) => !padIndexes.includes(index));
    if (!pad) return {};
    padIndexes[seat] = pad.index;
    return padInput(pad);
  }

  function readHuman(inputs: Inputs, world: T['state'], ball: Ball, seat: number): SeatInput {
    const { players } = world;
    if (seats[seat] === 'gamepad') return readPad(inputs, seat);
    let own =
      seats[seat] === 'stick'
        ? readStick(inputs, seat)
        : readKeyboard(inputs, ball, seat, mode.framingOf?.(world));
    if (players.length === 1 && seats[0] !== 'stick')
      own = either(own, readKeyboard(inputs, ball, 1));
    if (seat > 0 || !isIdle(own)) return own;
    // Player 1 may use any device that no other seat has, without choosing it first.
    const hasFreePad = !seats.slice(0, players.length).includes('gamepad');
    const others = [
      readKeyboard(inputs, ball, 0),
      readStick(inputs, 0),
      ...(hasFreePad ? inputs.pads.map(padInput) : []),
    ];
    return others.find((input) => !isIdle(input)) ?? own;
  }

  return {
    read(inputs, world) {
      let bots: RollABallInput | undefined;
      const players = world.players.map((ball, seat) => {
        if (seats[seat] === 'bot') return (bots ??= mode.autopilot(world)).players?.[seat];
        return (withJumps[seat] ??= rememberJumps())(readHuman(inputs, world, ball, seat), ball);
      });
      return { players };
    },
    overrule: (own, given) => ({
      players: own.players?.map((input, seat) => given.players?.[seat] ?? input),
    }),
  };
}

/** Leaves out the keys of later seats that nobody plays by keyboard. */
export function controlsMessage({
  run,
  summary,
  device,
}: GameShellState<RollABallTypes>): string | undefined {
  const count = Math.max(
    1,
    seatControls(run.seats, summary.scores.length).lastIndexOf('keyboard') + 1,
  );
  if (device === 'keys' && count <= MOUSE_SEAT) return `roll-a-ball.keys.${count}`;
}
