import { MAX_PLAYERS } from '../../../game/roll-a-ball/create.js';
import type { Run, SeatControl } from '../../../store/session/model.js';

export const SEAT_COLORS = ['green', 'blue', 'yellow'] as const;

/** On `keyboard`, this seat steers with the mouse. */
export const MOUSE_SEAT = 2;

export const PHONE_SEATS: readonly SeatControl[] = ['stick', 'bot', 'bot'];

/** The control of each of the first `count` seats. */
export const seatControls = (seats: Run['seats'], count = MAX_PLAYERS): SeatControl[] =>
  Array.from({ length: count }, (_, seat) => seats[seat] ?? 'keyboard');
