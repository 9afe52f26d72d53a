import { useStore } from 'zustand';
import { useSession } from './context.js';
import type { Play } from './play.js';

/** Reads the store, as of the last change outside the arena. Select a plain or long-lived value. */
export const usePlay = <T>(selector: (play: Play) => T): T =>
  useStore(useSession().shell, selector);
