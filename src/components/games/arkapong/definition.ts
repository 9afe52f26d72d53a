import { daily } from '../../../game/arkapong/daily.js';
import type { GameDefinition } from '../definition.js';
import { onDemand } from '../../ui/onDemand.js';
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
    },
    daily,
    rooms: async () => (await import('./rooms.js')).ROOM_MODES,
    Picker: onDemand(async () => (await import('./ModePicker.js')).ModePicker),
  },
});

/** Marked pure, so that a site that imports only the parts bundles no game. */
export const definition = /* @__PURE__ */ withModes();
