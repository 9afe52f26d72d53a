import type { Point } from '../game/core/geometry.js';
import type { Pad } from './gamepad.js';
import type { Direction } from './keys.js';

/** A position on the field, as fractions of its width and height. */
export interface Pointer extends Point {
  /** The field's width over its height. */
  readonly aspect: number;
  /** False if this is only the position at which the mouse left the field. */
  readonly isInside: boolean;
  /** Where a finger came down, if that was outside the field. One object for the whole drag. */
  readonly dragStart?: Point;
  readonly isMouse?: boolean;
}

/** A finger that is down, or the mouse with its button down. */
export interface Press extends Pointer {
  readonly start: Point;
}

/** What a click, or a finger that is lifted, adds to `tapped`. */
export const CLICK = 'click';

/** The state of the player's devices. Devices write it; a game's controls read it once a tick. */
export interface Inputs {
  /** The action of each key that is down, by key code, oldest press first. */
  readonly held: Map<string, string>;
  /** Actions pressed since the last tick, so that a tap shorter than a tick counts. */
  tapped: string[];
  /** A game's controls clear it when another device takes over. */
  pointer: Pointer | null;
  /** By the pointer's id, oldest first. */
  readonly presses: Map<number, Press>;
  /** Each on-screen stick's deflection, -1 to 1. */
  readonly sticks: Point[];
  /** The direction of the latest swipe. */
  swipe?: Direction;
  /** The gamepads, while the game has the focus. */
  pads: readonly Pad[];
  /** Pads have no events, so they are read before each frame. */
  readPads(): readonly Pad[];
  /** The player sees the arena turned a quarter clockwise. All of the above are as they see it. */
  isTurned: boolean;
}

export const createInputs = (): Inputs => ({
  held: new Map(),
  tapped: [],
  pointer: null,
  presses: new Map(),
  sticks: [],
  pads: [],
  readPads: () => [],
  isTurned: false,
});

/** Clears input left over from finished gestures, so that it cannot steer the next game. */
export function forgetGestures(inputs: Inputs): void {
  inputs.tapped = [];
  inputs.pointer = null;
  inputs.swipe = undefined;
}

export function releaseAll(inputs: Inputs): void {
  inputs.held.clear();
  inputs.presses.clear();
  forgetGestures(inputs);
}

/** Whether the player is using any device. */
export const isInUse = ({ held, tapped, pointer, sticks, pads }: Inputs): boolean =>
  held.size + tapped.length > 0 ||
  !!pointer ||
  [...sticks, ...pads].some((stick) => stick?.x || stick?.y) ||
  pads.some(({ pressed }) => pressed.includes('confirm'));

/** Of the given actions, the one pressed last that is still down or was tapped in this tick. */
export const latestOf = <Action extends string>(
  inputs: Inputs,
  actions: readonly Action[],
): Action | undefined =>
  [...inputs.held.values(), ...inputs.tapped].findLast((action): action is Action =>
    actions.includes(action as Action),
  );
