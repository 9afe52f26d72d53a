import type { StoreApi } from 'zustand/vanilla';
import type { Shell } from '../../shell/shell.js';
import type { GameShell } from '../gameShell.js';
import type { Loader } from '../loader.js';
import { Runs } from '../runs.js';
import type { Stage } from '../stage.js';
import type { GameShellState } from '../state.js';

/** What each group of actions is made from. */
export interface Parts {
  readonly store: StoreApi<GameShellState>;
  readonly shell: Shell;
  readonly stage: Stage;
  readonly runs: Runs;
  readonly loader: Loader;
}

export type Actions<Names extends keyof GameShell> = Pick<GameShell, Names>;

/** The autopilot and a replay go on. */
export function pausePlayer({ shown }: Stage): void {
  if (shown().state.status === 'playing') shown().pause();
}
