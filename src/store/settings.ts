import type { KeyMap } from '../devices/keys.js';
import type { Levels } from '../devices/sound/mixer.js';
import type { Difficulty } from '../game/core/rules.js';
import { rebind, type Config } from './config.js';
import type { Choices } from './profile/format.js';
import type { Theme } from './terms.js';

/** The settings in force: the player's choices, and the site's where there are none. */
export interface Settings extends Levels, Pick<Choices, 'accent' | 'wall' | 'reducedEffects'> {
  readonly difficulty: Difficulty;
  readonly theme: Theme;
  readonly keys: KeyMap;
}

export function settingsOf(game: string, config: Config, choices: Choices): Settings {
  const { difficulty, theme, muted } = config;
  const keys = rebind(config.keys, choices.keys?.[game] ?? {});
  return { difficulty, theme, muted, musicVolume: 0.6, effectsVolume: 0.8, ...choices, keys };
}
