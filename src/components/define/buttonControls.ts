/** Keys, gamepad and touch for a game whose input is a boolean for each action. */
import { isDirection, type Pad } from '../../devices/gamepad.js';
import { CLICK, type Inputs } from '../../devices/inputs.js';
import type { KeyMap } from '../../devices/keys.js';
import type { Buttons } from '../../game/core/buttons.js';

const DIRECTION_KEYS: KeyMap = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};
/** For the other actions, in order. None is a hotkey. */
const BUTTON_KEYS = ['Space', ...[...'XCVBNFGHJKLETYU'].map((letter) => `Key${letter}`)];
/** A, X, Y, the shoulders and the triggers. B pauses. */
const PAD_BUTTONS = [0, 2, 3, 4, 5, 6, 7];

/** The actions that are not directions. */
export const buttonsAmong = (actions: readonly string[]): string[] =>
  actions.filter((action) => !isDirection(action));

export const defaultKeys = (actions: readonly string[]): KeyMap =>
  Object.fromEntries(
    actions.map((action) => [
      action,
      isDirection(action)
        ? DIRECTION_KEYS[action]
        : [BUTTON_KEYS[buttonsAmong(actions).indexOf(action)]],
    ]),
  ) as KeyMap;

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
    const isPressed = steers
      ? isClicked && !direction && !swiped
      : isDown || (isClicked && !wasDown);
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
