/** The input of a game that only has buttons: a boolean for each action. */
import type { InputCodec } from './engine.js';

export type Buttons = Record<string, boolean>;

/** Has every action, and nothing else. */
export function buttonsOf(actions: readonly string[], input?: Partial<Buttons>): Buttons {
  const buttons: Buttons = {};
  for (const action of actions) buttons[action] = Boolean(input?.[action]);
  return buttons;
}

/** One bit for each action, from the lowest bit of the first byte. */
export const buttonCodec = (actions: readonly string[]): InputCodec<unknown, Buttons> => ({
  pack(input) {
    const bits = actions.reduce((sum, action, bit) => sum | (input?.[action] ? 1 << bit : 0), 0);
    return actions.length > 8 ? [bits & 0xff, bits >> 8] : [bits];
  },
  unpack(bytes) {
    const bits = (bytes[0] ?? 0) | ((bytes[1] ?? 0) << 8);
    const buttons: Buttons = {};
    actions.forEach((action, bit) => (buttons[action] = (bits & (1 << bit)) !== 0));
    return buttons;
  },
});
