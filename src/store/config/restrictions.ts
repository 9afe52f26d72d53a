/** What a site's `locked` and `hide` leave to the player. */
import type { Lock } from '../types.js';
import type { Config } from './config.js';

/** The locks that hold a field of a game's setup, which has the same name. */
const SETUP_LOCKS: readonly Lock[] = ['difficulty', 'options', 'players', 'level', 'seed'];

export const setupLocks = ({ locked }: Config): Lock[] =>
  SETUP_LOCKS.filter((lock) => locked.includes(lock));

/** Whether a game may be played with a setup from elsewhere, such as a replay's. */
export const allowsOtherSetups = (config: Config): boolean =>
  setupLocks(config).length === 0 && config.controlled.length === 0;

/** Takes any name, such as an action's. */
export const isHidden = ({ hide }: Config, name: string): boolean =>
  (hide as readonly string[]).includes(name);

/** Whether the player sees this device's high scores, and their own rank in them. */
export const showsLocalScores = (config: Config): boolean =>
  !config.scores && !isHidden(config, 'scores');

export function allowsSheet(config: Config, sheet: string): boolean {
  if (sheet === 'levels') return !config.locked.includes('level');
  // It stands in for Settings, so that a player can always erase what is stored or sent.
  if (sheet === 'yourData')
    return isHidden(config, 'settings') && (config.storageKey !== null || !!config.server);
  return !isHidden(config, sheet);
}

/** A contest's id has no dot, and every other board's has one. */
export const isInContest = ({ board }: Config): boolean => !!board && !board.includes('.');
