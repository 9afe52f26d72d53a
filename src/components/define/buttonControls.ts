/** Keys, gamepad and touch for a game whose input is a boolean for each action. */
import type { Pad } from '../../devices/gamepad.js';
import { CLICK, type Inputs } from '../../devices/inputs.js';
import {
  DIRECTION_KEYS,
  HOTKEYS,
  isDirection,
  withoutActions,
  type KeyMap,
} from '../../devices/keys.js';
import type { Buttons } from '../../game/core/buttons.js';
import { refuse } from '../../game/core/check.js';
import { checkKeys } from '../../store/config/keyMap.js';

/** For the other actions, in order. None is a hotkey. */
const BUTTON_KEYS = ['Space', ...[...'XCVBNFGHJKLETYU'].map((letter) => `Key${letter}`)];
/** A, X, Y, the shoulders and the triggers. B pauses. */
const PAD_BUTTONS = [0, 2, 3, 4, 5, 6, 7];

/** The actions that are not directions. */
export const buttonsAmong = (actions: readonly string[]): string[] =>
  actions.filter((action) => !isDirection(action));

/** Each action's keys: the definition's own, or else defaults that it has not taken. Throws on a bad one. */
export function keysFor(actions: readonly string[], given: KeyMap): KeyMap {
  const taken = Object.values(given).flat();
  const free = BUTTON_KEYS.filter((code) => !taken.includes(code));
  const defaultsOf = (action: string): readonly string[] =>
    DIRECTION_KEYS[action] ?? (given[action] ? [] : free.splice(0, 1));
  const keys = checkKeys(
    Object.fromEntries(actions.map((action) => [action, defaultsOf(action)])),
    given,
  );
  for (const [hotkey, codes] of Object.entries(HOTKEYS)) {
    const clash = codes.find((code) => taken.includes(code));
    if (clash) refuse('A key in keys', clash, `one that ${hotkey} does not use`);
  }
  return withoutActions(keys, Object.keys(HOTKEYS));
}

export function createButtonControls(actions: readonly string[]): {
  read(inputs: Inputs): Buttons;
} {
  const buttons = buttonsAmong(actions);
  const steers = buttons.length < actions.length;
  /** The latest swipe of the finger that is down. It counts as held until that lifts. */
  let swiped: string | undefined;
  let wasDown = false;

  /** A tap or click on the arena is the first button, unless it was a swipe. */
  function byPointer(inputs: Inputs): (string | undefined)[] {
    const isDown = inputs.presses.size > 0;
    const direction = inputs.swipe ?? (isDown ? swiped : undefined);
    const isClicked = inputs.tapped.includes(CLICK);
    // With a finger still down, the click is a second finger's.
    const isTap = isClicked && (isDown || !(direction ?? swiped));
    const isPressed = steers ? isTap : isDown || (isClicked && !wasDown);
    [swiped, wasDown] = [isDown ? direction : undefined, isDown];
    inputs.swipe = undefined;
    return [direction, isPressed ? buttons[0] : undefined];
  }

  const byPad = (pad: Pad): string[] => [
    ...pad.pressed.filter(isDirection),
    ...buttons.filter((_, index) => pad.buttons?.[PAD_BUTTONS[index] ?? -1]),
  ];

  return {
    read(inputs) {
      const { held, tapped, pads } = inputs;
      const down = new Set([
        ...held.values(),
        ...tapped,
        ...pads.flatMap(byPad),
        ...byPointer(inputs),
      ]);
      return Object.fromEntries(actions.map((action) => [action, down.has(action)]));
    },
  };
}
