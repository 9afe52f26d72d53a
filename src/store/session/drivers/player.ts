import { isInUse } from '../../../devices/inputs.js';
import { checkEntries } from '../../../game/core/check.js';
import { eventsOf } from '../../../game/core/rules.js';
import { createTranslator } from '../../config/translate.js';
import { freeze } from '../../freeze.js';
import type { Shell } from '../../shell/shell.js';
import type { GameTypes } from '../model.js';
import type { NewRun } from '../runConfig.js';
import type { Driver } from './driver.js';
import { createLocalDriver } from './local.js';

type PlayerDriver<T extends GameTypes> = Driver<T> & {
  countsForScore: boolean;
  isSelfPlaying?: boolean;
};

/** The player's own game: it reads their devices and the site's controller, and is written down as it goes. */
export function createPlayerDriver<T extends GameTypes>(
  { game, run, recording }: NewRun<T>,
  { id, inputs, host, store, notify, warn }: Shell,
  onFirstInput: () => void,
): PlayerDriver<T> {
  const controls = game.input.createControls(run.seats);
  let isTooLong = false;
  let hasControllerFailed = false;

  /** A controller that fails leaves the tick to the player. The site hears of it once a game, and not 60 times a second. */
  function askController(state: T['state']): T['input'] | undefined {
    const controller = host.functionOf('controller');
    if (!controller) return;
    Object.assign(driver, { isAssisted: true, countsForScore: false });
    try {
      const input = controller(freeze(state), id) ?? undefined;
      return input === undefined
        ? input
        : Object.fromEntries(checkEntries('A controller’s input', input));
    } catch (cause) {
      if (!hasControllerFailed) warn(cause);
      hasControllerFailed = true;
    }
  }

  function readInput(state: T['state']): T['input'] {
    const given = askController(state);
    driver.isSelfPlaying = given !== undefined;
    // A game that played itself out, with nobody there, is nobody's score.
    if (!driver.countsForScore && !driver.isAssisted && isInUse(inputs)) {
      driver.countsForScore = true;
      onFirstInput();
    }
    if (!isTooLong && (isTooLong = recording.isTooLong)) {
      const text = createTranslator(store.getState().config.messages)('tooLongToRecord');
      notify({ text, color: 'accent', isUrgent: true });
    }
    const own = controls.read(inputs, state);
    inputs.tapped = [];
    return given === undefined ? own : (controls.overrule?.(own, given) ?? given);
  }

  function step(_: T['state'], input: T['input']): T['state'] {
    const state = recording.step(input);
    if (!run.isForeign && host.functionOf('onEvent')) {
      for (const event of eventsOf(state))
        host.emit(['onEvent', { tick: state.tick, event: freeze(event) }]);
    }
    return state;
  }

  const driver: PlayerDriver<T> = createLocalDriver<T>(
    { step, apply: (_, command) => recording.apply(command) },
    recording.state,
    readInput,
  );
  return Object.assign(driver, { recording, isAssisted: run.isPractice });
}
