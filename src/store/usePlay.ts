import { useStore } from 'zustand';
import { useSession } from './context.js';
import type { Play } from './play.js';

/** Reads the store. It is written every frame, so select a plain or long-lived value. */
export const usePlay = <T>(selector: (play: Play) => T): T =>
  useStore(useSession().store, selector);
