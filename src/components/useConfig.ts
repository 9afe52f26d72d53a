import { useMemo } from 'react';
import { checkConfig, type Config, type SiteSettings } from '../store/config.js';
import { asError } from '../store/session.js';
import type { GameDefinition } from './definition.js';

/**
 * The checked settings, or what is wrong with them. The result keeps its identity for as long as
 * its content holds, so props written inline never disturb the game.
 */
export function useConfig(game: GameDefinition, site: SiteSettings): Config | Error {
  let json: string | undefined;
  let problem: string | undefined;
  try {
    const autoStart = site.autoStart ?? game.startsAtOnce;
    json = JSON.stringify(checkConfig(game, { ...site, autoStart }, game.readSetup(site)));
  } catch (cause) {
    problem = asError(cause).message;
  }
  return useMemo(() => (json ? (JSON.parse(json) as Config) : new Error(problem)), [json, problem]);
}
