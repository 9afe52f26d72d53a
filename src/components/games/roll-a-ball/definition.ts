import { daily } from '../../../game/roll-a-ball/daily.js';
import { onDemand } from '../../ui/onDemand.js';
import type { GameDefinition } from '../definition.js';
import { classic } from './classic.js';
import type { RollABallTypes } from './model.js';

export const definition: GameDefinition<RollABallTypes> = {
  ...classic,
  modes: {
    loaders: {
      tour: async () => (await import('./tour/mode.js')).tour,
      party: async () => (await import('./party/mode.js')).party,
    },
    daily,
    rooms: async () => (await import('./rooms.js')).ROOM_MODES,
    Picker: onDemand(async () => (await import('./ModePicker.js')).ModePicker),
  },
};
