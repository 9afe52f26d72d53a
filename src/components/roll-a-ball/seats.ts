/** Who plays each ball. That is no business of the rules, so it rides along beside their state. */
import { rules } from '../../game/roll-a-ball/index.js';
import type { RollABallSetup } from '../../game/roll-a-ball/types.js';
import type { World } from '../../game/roll-a-ball/world.js';
import type { Play } from '../../store/play.js';
import type { Session } from '../../store/session.js';

/** `desk` is the seat's own keys or, for player 3, the mouse. */
export const CONTROLS = ['desk', 'gamepad', 'stick', 'bot'] as const;
export type Control = (typeof CONTROLS)[number];

export const SEAT_HUES = ['green', 'blue', 'yellow'] as const;
export const MOUSE_SEAT = 2;

export const DESK_SEATS: readonly Control[] = ['desk', 'desk', 'desk'];
export const PHONE_SEATS: readonly Control[] = ['stick', 'bot', 'bot'];

export interface Party extends World {
  /** For all three seats, in use or not. */
  readonly seats: readonly Control[];
}

export interface PartySetup extends RollABallSetup {
  seats?: readonly Control[];
}

export const partyRules = {
  ...rules,
  create: ({ seats = DESK_SEATS, ...setup }: PartySetup = {}): Party => ({
    ...rules.create(setup),
    seats,
  }),
  // A step copies what it does not know, so the seats come through it.
  step: rules.step as (...args: Parameters<typeof rules.step>) => Party,
};

export const partyOf = (play: Play): Party => play.frame.state as Party;

/** Changes the coming game, before it starts. */
export function reseat(session: Session, changes: PartySetup): void {
  const { seed, difficulty } = session.store.getState().run;
  session.edit(({ players, seats }: Party) =>
    partyRules.create({ seed, difficulty, players: players.length, seats, ...changes }),
  );
}
