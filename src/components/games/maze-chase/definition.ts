import { daily } from '../../../game/maze-chase/daily.js';
import { onDemand } from '../../ui/onDemand.js';
import type { GameDefinition } from '../definition.js';
import { classic } from './classic.js';
import type { MazeChaseTypes } from './model.js';

export const definition: GameDefinition<MazeChaseTypes> = {
  ...classic,
  modes: {
    loaders: { practice: async () => (await import('./practice.js')).practice },
    daily,
    Picker: onDemand(async () => (await import('./ModePicker.js')).ModePicker),
  },
};
