import { YARD_COUNT } from '../../../game/roll-a-ball/yards/levels.js';
import { onDemand } from '../../ui/onDemand.js';
import type { GameDefinition } from '../definition.js';
import { classic } from './classic.js';
import type { RollABallTypes } from './model.js';

/** It shares no factor with twelve, so every yard has its day, and hard ones do not come in a row. */
const DAILY_STRIDE = 5;

export const definition: GameDefinition<RollABallTypes> = {
  ...classic,
  modes: {
    loaders: {
      tour: async () => (await import('./tour/mode.js')).tour,
      party: async () => (await import('./party/mode.js')).party,
    },
    daily: (day) => ({ mode: 'tour', level: 1 + ((day * DAILY_STRIDE) % YARD_COUNT) }),
    Picker: onDemand(async () => (await import('./ModePicker.js')).ModePicker),
  },
};
