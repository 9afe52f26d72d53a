import type { KeyMap } from '../../devices/keys.js';
import type { Volumes } from '../../devices/sound/mixer.js';
import type { Difficulty } from '../../game/core/rules.js';
import type { Preferences } from '../storage/preferences.js';
import type { Lock, Theme } from '../types.js';
import type { Config } from './config.js';
import { rebind } from './keyMap.js';

/** The settings in force: the player's preferences, and the site's where there are none. */
export interface Settings extends Volumes, Pick<Preferences, 'accent' | 'wall' | 'reducedEffects'> {
  readonly difficulty: Difficulty;
  readonly theme: Theme;
  readonly keys: KeyMap;
}

/** The preferences that each lock sets aside. They stay stored, for the site's other games. */
const LOCKED_PREFERENCES: Partial<Record<string, Lock>> = {
  difficulty: 'difficulty',
  theme: 'theme',
  accent: 'theme',
  wall: 'theme',
  keys: 'keys',
  seats: 'players',
};

export const unlocked = (stored: Preferences, locked: readonly Lock[]): Preferences =>
  Object.fromEntries(
    Object.entries(stored).filter(
      ([name]) => !locked.some((lock) => lock === LOCKED_PREFERENCES[name]),
    ),
  );

export function resolveSettings(game: string, config: Config, stored: Preferences): Settings {
  const { difficulty, theme, muted, locked } = config;
  const preferences = unlocked(stored, locked);
  const keys = rebind(config.keys, preferences.keys?.[game] ?? {});
  // Seats are chosen for each mode, so `RunConfig` reads them.
  delete preferences.seats;
  return { difficulty, theme, muted, musicVolume: 0.6, effectsVolume: 0.8, ...preferences, keys };
}
