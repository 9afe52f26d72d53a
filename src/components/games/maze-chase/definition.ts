import { daily } from '../../../game/maze-chase/daily.js';
import type { MazeChaseInput, MazeChaseState } from '../../../game/maze-chase/types.js';
import type { DefinedGame, GameDefinition } from '../../definition.js';
import { classic } from './classic.js';
import type { MazeChaseTypes } from './model.js';

export const definition: GameDefinition<MazeChaseTypes> = {
  ...classic,
  modes: {
    loaders: { practice: async () => (await import('./practice.js')).practice },
    setupOfDay: daily,
    loadPictures: async () => (await import('./modePictures.js')).MODE_PICTURES,
  },
};

/** The game with no feature, for `<Game>`. */
export const mazeChaseGame = definition as DefinedGame as DefinedGame<
  MazeChaseState,
  MazeChaseInput
>;
