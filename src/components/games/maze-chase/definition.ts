import { daily } from '../../../game/maze-chase/daily.js';
import type { MazeChaseInput, MazeChaseState } from '../../../game/maze-chase/types.js';
import { withLimitProps } from '../../define/limitProps.js';
import type { DefinedGame, GameDefinition } from '../../definition.js';
import { classic } from './classic.js';
import type { MazeChaseTypes } from './model.js';

const withModes = (): GameDefinition<MazeChaseTypes> => ({
  ...classic,
  modes: {
    loaders: {
      practice: async () => (await import('./practice.js')).practice,
      rush: async () => (await import('./rush/mode.js')).rush,
      hunt: async () => (await import('./hunt/mode.js')).hunt,
    },
    setupOfDay: daily,
    loadPictures: async () => (await import('./modePictures.js')).MODE_PICTURES,
  },
});

/** Rush and hunt have their own clocks, and hunt has no lives. */
export const definition = /* @__PURE__ */ withLimitProps(
  /* @__PURE__ */ withModes(),
  (mode, limit) => mode !== 'hunt' && (mode !== 'rush' || limit === 'lives'),
);

/** The game with no feature, for `<Game>`. */
export const mazeChaseGame = definition as DefinedGame as DefinedGame<
  MazeChaseState,
  MazeChaseInput
>;
