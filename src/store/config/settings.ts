import type { KeyMap } from '../../devices/keys.js';
import type { Volumes } from '../../devices/sound/mixer.js';
import type { Difficulty } from '../../game/core/rules.js';
import type { Preferences } from '../profile/format.js';
import type { Theme } from '../types.js';
import type { Config } from './config.js';
import { rebind } from './keyMap.js';

/** The settings in force: the player's preferences, and the site's where there are none. */
export interface Settings extends Volumes, Pick<Preferences, 'accent' | 'wall' | 'reducedEffects'> {
  readonly difficulty: Difficulty;
  readonly theme: Theme;
  readonly keys: KeyMap;
}

export function resolveSettings(game: string, config: Config, preferences: Preferences): Settings {
  const { difficulty, theme, muted } = config;
  const keys = rebind(config.keys, preferences.keys?.[game] ?? {});
  return { difficulty, theme, muted, musicVolume: 0.6, effectsVolume: 0.8, ...preferences, keys };
}
