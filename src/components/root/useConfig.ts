import { useMemo } from 'react';
import { CLASSIC, type GameSetup } from '../../game/core/rules.js';
import { checkConfig, type Config, type ConfigProps } from '../../store/config/config.js';
import { asError } from '../../store/errors.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import { modeNames } from '../../store/session/modes.js';
import type { GameDefinition } from '../definition.js';

/**
 * The checked props, or what is wrong with them. The result keeps its identity for as long as its
 * content is the same, so props written inline never disturb the game.
 */
export function useConfig(check: () => Config): Config | Error {
  let json: string | undefined;
  let problem: string | undefined;
  try {
    json = JSON.stringify(check());
  } catch (cause) {
    problem = asError(cause).message;
  }
  return useMemo(() => (json ? (JSON.parse(json) as Config) : new Error(problem)), [json, problem]);
}

/** Each game's latest good setup. Every render of the host is checked, and a large maze is slow. */
const goodSetups = new WeakMap<object, GameSetup>();

/** Throws an error that names the first bad prop and what is allowed. */
export function checkGameProps(game: GameDefinition, props: ConfigProps): Config {
  const { rules, input, text, api } = game;
  const setup = api.readSetup(props);
  if (!isShallowEqual(setup, goodSetups.get(rules))) rules.create(setup);
  goodSetups.set(rules, setup);
  const defaults = {
    keys: input.keys,
    messages: text.messages,
    autoStart: api.autoStart,
    modes: modeNames(game),
    fixedModes: Object.keys(game.modes?.fixed ?? {}),
  };
  return checkConfig(defaults, props, {
    setups: { ...api.readModeSetups?.(props, setup), [CLASSIC]: setup },
    controlled: api.controlled?.(props) ?? [],
  });
}
