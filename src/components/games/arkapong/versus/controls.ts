import type { Inputs, Pointer } from '../../../../devices/inputs.js';
import { DIRECTIONS, withoutActions, type KeyMap } from '../../../../devices/keys.js';
import { createBot } from '../../../../game/arkapong/versus/bot.js';
import type { Side } from '../../../../game/arkapong/world.js';
import { rebind } from '../../../../store/config/keyMap.js';
import type { Controls, Run } from '../../../../store/session/model.js';
import { createPaddleReader, SECOND_PLAYER_ACTIONS } from '../controls.js';
import type { VersusTypes } from './model.js';

/** The left seat is the computer's unless a person has been given it. */
export const hasFriend = (seats: Run['seats']): boolean => (seats[1] ?? 'bot') !== 'bot';

export const keysOfMode = (keys: KeyMap): KeyMap =>
  rebind(
    withoutActions(keys, ['fire']),
    Object.fromEntries(SECOND_PLAYER_ACTIONS.map((action) => [action, keys[action] ?? []])),
  );

/** The latest finger that came down on a side's half of the screen. */
function fingerOf({ presses, isTurned }: Inputs, side: Side): Pointer | undefined {
  return [...presses.values()].findLast(
    ({ start, isMouse }) => !isMouse && (isTurned ? start.y : start.x) < 0.5 === (side === 'left'),
  );
}

const overrule: Controls<VersusTypes>['overrule'] = ({ left }, given) => ({
  ...given,
  left: given.left ?? left,
});

export function createControls(seats: Run['seats']): Controls<VersusTypes> {
  const [readRight, readLeft] = [createPaddleReader('right'), createPaddleReader('left')];
  if (!hasFriend(seats)) {
    const bot = createBot();
    const actions = [...DIRECTIONS, ...SECOND_PLAYER_ACTIONS];
    return {
      read: (inputs, world) => ({ ...readRight(inputs, world, { actions }), left: bot(world) }),
      overrule,
    };
  }

  return {
    overrule,
    read(inputs, world) {
      const mouse = inputs.pointer?.isMouse ? inputs.pointer : null;
      const right = { pads: inputs.pads.slice(0, 1), pointer: fingerOf(inputs, 'right') ?? mouse };
      const left = {
        actions: SECOND_PLAYER_ACTIONS,
        pads: inputs.pads.slice(1),
        pointer: fingerOf(inputs, 'left') ?? null,
      };
      return { ...readRight(inputs, world, right), left: readLeft(inputs, world, left) };
    },
  };
}
