import * as engine from '../../../src/engine.js';
import { catcherFrom } from './catcher.js';

export const { definition, v1, v2 } = catcherFrom(engine);

/** The first version with some fields changed. */
export const catcherWith = (fields) => engine.defineRules({ ...definition, ...fields });

/** The first version, with `change` applied to each state that `step` returns. */
export const afterEachStep = (change) =>
  catcherWith({ step: (state, input) => change(definition.step(state, input), state) });

export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
