import { isHidden } from '../config/restrictions.js';
import type { Hideable, Lock } from '../types.js';
import { useEmbedState } from './context.js';

/** Whether the site's `hide` leaves it in. */
export const useIsShown = (name: Hideable): boolean =>
  useEmbedState(({ config }) => !isHidden(config, name));

/** Whether the site's `locked` leaves it to the player. */
export const useIsFree = (name: Lock): boolean =>
  useEmbedState(({ config }) => !config.locked.includes(name));
