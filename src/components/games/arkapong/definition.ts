import { daily } from '../../../game/arkapong/daily.js';
import type { ArkapongInput, ArkapongState } from '../../../game/arkapong/types.js';
import { withLimitProps } from '../../define/limitProps.js';
import type { DefinedGame, GameDefinition } from '../../definition.js';
import { classic } from './classic.js';
import type { ArkapongTypes } from './model.js';

const withModes = (): GameDefinition<ArkapongTypes> => ({
  ...classic,
  input: { ...classic.input, hasInstantHotkeys: true },
  modes: {
    loaders: {
      campaign: async () => (await import('./campaign/mode.js')).campaign,
      survival: async () => (await import('./survival/mode.js')).survival,
      versus: async () => (await import('./versus/mode.js')).versus,
      ascent: async () => (await import('./ascent/mode.js')).ascent,
    },
    setupOfDay: daily,
    loadPictures: async () => (await import('./modePictures.js')).MODE_PICTURES,
  },
});

/** Marked pure, so that a site that imports only the parts bundles no game. */
export const definition = /* @__PURE__ */ withLimitProps(
  /* @__PURE__ */ withModes(),
  (mode) => mode !== 'versus',
);

/** The game with no feature, for `<Game>`. */
export const arkapongGame = definition as DefinedGame as DefinedGame<ArkapongState, ArkapongInput>;
