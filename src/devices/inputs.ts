import type { Point } from '../game/core/geometry.js';
import type { Direction, Pad } from './gamepad.js';

/** What the player's hands are doing. Devices write it; a game's controls read it once a tick. */
export interface Inputs {
  /** The action of each key that is down, by key code, oldest press first. */
  readonly held: Map<string, string>;
  /** Actions pressed since the last tick, so that a tap shorter than a tick counts. */
  tapped: string[];
  /** Where the pointer is, as shares of the field's sides. Null once a key has taken over. */
  pointer: Point | null;
  /** The way of the latest swipe. */
  swipe?: Direction;
  /** The gamepads, while the game has the focus. */
  pads: readonly Pad[];
}

export const createInputs = (): Inputs => ({
  held: new Map(),
  tapped: [],
  pointer: null,
  pads: [],
});

export function releaseAll(inputs: Inputs): void {
  inputs.held.clear();
  inputs.tapped = [];
  inputs.pointer = null;
}

/** Of the given actions, the one pressed last that is still down or was tapped in this tick. */
export const latestOf = <Action extends string>(
  inputs: Inputs,
  actions: readonly Action[],
): Action | undefined =>
  [...inputs.held.values(), ...inputs.tapped].findLast((action): action is Action =>
    actions.includes(action as Action),
  );
