import type { Config } from '../../store/config/config.js';
import type { Feature } from '../../store/features/feature.js';
import { loadWhile } from '../../store/features/loadWhile.js';
import { leaderboards } from '../leaderboards/index.js';
import { connected } from './connected.js';
import { BoardGate } from './gate.js';

/** The code is connected afresh when any of these changes. */
const connectionOf = ({ board, server, storageKey }: Config): string | undefined =>
  board ? JSON.stringify([board, server, storageKey]) : undefined;

/** Contests, and any other `board`. Their code is fetched only for a site that names one. */
export const contests: Feature = {
  name: 'contests',
  requires: [leaderboards],
  setUpGame: (shell) => ({
    attach: () => loadWhile(shell, connectionOf, () => import('./plugin.js')),
    // No game starts until the board's rules are known.
    beforeRun: () =>
      shell.store.getState().config.board && !connected.has(shell) ? false : undefined,
    wrappers: { screen: BoardGate },
  }),
};

export type { ContestMessageName } from './messages.js';
