import { daily } from '../../../game/roll-a-ball/daily.js';
import type { RollABallInput, RollABallState } from '../../../game/roll-a-ball/types.js';
import type { DefinedGame, GameDefinition } from '../../definition.js';
import { classic } from './classic.js';
import type { RollABallTypes } from './model.js';

export const definition: GameDefinition<RollABallTypes> = {
  ...classic,
  modes: {
    loaders: {
      tour: async () => (await import('./tour/mode.js')).tour,
      party: async () => (await import('./party/mode.js')).party,
    },
    setupOfDay: daily,
    loadPictures: async () => (await import('./modePictures.js')).MODE_PICTURES,
  },
};

/** The game with no feature, for `<Game>`. */
export const rollABallGame = definition as DefinedGame as DefinedGame<
  RollABallState,
  RollABallInput
>;
