import { mazeChaseRooms } from '../../../features/rooms/index.js';
import { withPreset } from '../preset.js';
import { definition } from './definition.js';

/** The game with every feature. */
export const preset = /* @__PURE__ */ withPreset(definition, mazeChaseRooms);
