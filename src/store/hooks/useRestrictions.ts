import { isHidden } from '../config/restrictions.js';
import type { Hideable, Lock } from '../types.js';
import { useShellState } from './context.js';

/** Whether the site's `hide` leaves it in. */
export const useIsShown = (name: Hideable): boolean =>
  useShellState(({ config }) => !isHidden(config, name));

/** Whether the site's `locked` leaves it to the player. */
export const useIsFree = (name: Lock): boolean =>
  useShellState(({ config }) => !config.locked.includes(name));
