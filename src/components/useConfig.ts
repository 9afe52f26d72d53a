import { useMemo } from 'react';
import type { GameSetup } from '../game/core/rules.js';
import { checkConfig, type Config, type SiteSettings } from '../store/config.js';
import type { Playable } from '../store/playable.js';
import { asError } from '../store/session.js';

/**
 * The checked settings, or what is wrong with them. The result keeps its identity for as long as
 * its content holds, so props written inline never disturb the game.
 */
export function useConfig(
  game: Playable,
  site: SiteSettings,
  readSetup: () => GameSetup,
): Config | Error {
  let json: string | undefined;
  let problem: string | undefined;
  try {
    json = JSON.stringify(checkConfig(game, site, readSetup()));
  } catch (cause) {
    problem = asError(cause).message;
  }
  return useMemo(() => (json ? (JSON.parse(json) as Config) : new Error(problem)), [json, problem]);
}
