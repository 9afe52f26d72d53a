import { isDirection, type Direction } from './keys.js';
import { listen, type Cleanup } from './listen.js';

export type PadButton = Direction | 'confirm' | 'back' | 'select' | 'start';

/** A gamepad. The left stick and the D-pad both steer. */
export interface Pad {
  /** Stays the same while the pad is plugged in. */
  readonly index: number;
  /** -1 to 1, rightward and downward. */
  readonly x: number;
  readonly y: number;
  /** Includes the direction that the stick leans most. */
  readonly pressed: readonly PadButton[];
  /** Whether each button is down, by its index in the standard layout. */
  readonly buttons?: readonly boolean[];
}

const BUTTON_INDEXES = { confirm: 0, back: 1, select: 8, start: 9 };
const DEAD_ZONE = 0.2;
const DIRECTION_THRESHOLD = 0.45;
const POLL_MS = 20;
const POLLS_BEFORE_REPEAT = 20;
const POLLS_PER_REPEAT = 6;

/** An axis that stays this near 0 for this many readings is taken to rest at 0. */
const AT_ZERO = { within: 0.1, readings: 25 };

/** Where an axis of an unmapped pad rests. It is taken to be where the axis was first seen. */
interface Rest {
  centre: number;
  readingsAtZero: number;
}

const rests = new Map<string, Rest>();

/** An axis, -1 to 1 from its place of rest. Without a known mapping, that may be anywhere. */
function axisOf({ id, index, mapping, axes }: Gamepad, axis: number): number {
  const value = axes[axis] ?? 0;
  if (mapping === 'standard') return value;
  const name = `${index} ${axis} ${id}`;
  const rest = rests.get(name) ?? { centre: value, readingsAtZero: 0 };
  rests.set(name, rest);
  // A browser reveals a pad only when it is used, so the first value may not be its rest position.
  rest.readingsAtZero = Math.abs(value) < AT_ZERO.within ? rest.readingsAtZero + 1 : 0;
  if (rest.readingsAtZero >= AT_ZERO.readings) rest.centre = 0;
  const travel = value - rest.centre;
  return travel && travel / (1 - Math.sign(travel) * rest.centre);
}

function readPad(pad: Gamepad): Pad {
  const { index, mapping, buttons } = pad;
  const down = (button: number): number => (buttons[button]?.pressed ? 1 : 0);
  const cross = (less: number, more: number): number =>
    mapping === 'standard' ? down(more) - down(less) : 0;
  const outsideDeadZone = (axis: number): number =>
    (Math.sign(axis) * Math.max(0, Math.abs(axis) - DEAD_ZONE)) / (1 - DEAD_ZONE);
  const x = cross(14, 15) || outsideDeadZone(axisOf(pad, 0));
  const y = cross(12, 13) || outsideDeadZone(axisOf(pad, 1));
  const pressed = Object.entries(BUTTON_INDEXES).flatMap(([name, button]) =>
    down(button) ? [name as PadButton] : [],
  );
  // The D-pad's diagonals count as both, so that a thumb can roll from one way to the next.
  if (Math.abs(x) >= Math.max(DIRECTION_THRESHOLD, Math.abs(y)))
    pressed.push(x < 0 ? 'left' : 'right');
  if (Math.abs(y) >= Math.max(DIRECTION_THRESHOLD, Math.abs(x)))
    pressed.push(y < 0 ? 'up' : 'down');
  return { index, x, y, pressed, buttons: buttons.map((button) => button.pressed) };
}

export function readPads({ navigator }: Window): Pad[] {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad ? [readPad(pad)] : []));
  } catch {
    // A page's permissions policy can forbid gamepads.
    return [];
  }
}

/**
 * Reports each press, and a held direction again and again. Pads have no events for buttons, so
 * this polls, but only while one is plugged in.
 */
export function watchPads(
  view: Window,
  onPress: (button: PadButton) => void,
  onCount: (count: number) => void,
): Cleanup {
  let timer: number | undefined;
  /** For how many polls each button has been down. */
  let held = new Map<PadButton, number>();

  function poll(report: typeof onPress = onPress): void {
    const pressed = readPads(view).flatMap((pad) => pad.pressed);
    held = new Map(pressed.map((button) => [button, (held.get(button) ?? -1) + 1]));
    for (const [button, polls] of held) {
      const repeats = polls >= POLLS_BEFORE_REPEAT && polls % POLLS_PER_REPEAT === 0;
      if (polls === 0 || (repeats && isDirection(button))) report(button);
    }
  }

  function recount(): void {
    const count = readPads(view).length;
    view.clearInterval(timer);
    timer = count > 0 ? view.setInterval(() => poll(), POLL_MS) : undefined;
    // Ignore buttons that are already down: they were meant for something else, or woke the pad.
    poll(() => {});
    onCount(count);
  }

  recount();
  const stopListening = listen(view, { gamepadconnected: recount, gamepaddisconnected: recount });
  return () => {
    view.clearInterval(timer);
    stopListening();
  };
}
