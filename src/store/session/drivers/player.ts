import { isInUse, type Inputs } from '../../../devices/inputs.js';
import type { Recording } from '../../../game/replay/recording.js';
import type { Controls, GameTypes } from '../model.js';
import { fetchPacker } from '../replayText.js';
import type { Driver } from './driver.js';
import { createLocalDriver } from './local.js';

/** The player's own game: it reads their devices, and is written down as it goes. */
export function createPlayerDriver<T extends GameTypes>(
  recording: Recording<T>,
  controls: Controls<T>,
  inputs: Inputs,
  onTooLong: () => void,
): Driver<T> & { countsForScore: boolean } {
  let isTooLong = false;

  function readInput(state: T['state']): T['input'] {
    // A game that played itself out, with nobody there, is nobody's score.
    if (!driver.countsForScore && isInUse(inputs)) {
      driver.countsForScore = true;
      fetchPacker();
    }
    if (!isTooLong && (isTooLong = recording.isTooLong)) onTooLong();
    const input = controls.read(inputs, state);
    inputs.tapped = [];
    return input;
  }

  const driver = createLocalDriver<T>(
    { step: (_, input) => recording.step(input), apply: (_, command) => recording.apply(command) },
    recording.state,
    readInput,
  );
  return Object.assign(driver, { recording });
}
