import type { Feature } from '../../store/features/feature.js';
import { scores } from '../scores/index.js';

/** Saves a game as it pauses or is left, and offers to continue it. */
export const saves: Feature = {
  name: 'saves',
  requires: [scores],
  // Nothing is saved without consent, and a player who has given that gets this code at once.
  loadRest: async () => (await import('./rest.js')).rest,
};

export type { SaveMessageName } from './sheetMessages.js';
