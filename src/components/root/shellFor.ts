import type { Config } from '../../store/config/config.js';
import { installFeatures } from '../../store/features/install.js';
import { createGameShell } from '../../store/session/createGameShell.js';
import type { GameContext, GameDefinition } from '../definition.js';
import { checkGameProps } from './useConfig.js';

/** A game's shell, with its features. With bad props it shows what is wrong with them. */
export function shellFor(game: GameDefinition, config: Config | Error): GameContext {
  const shell =
    config instanceof Error
      ? createGameShell(game, checkGameProps(game, { autoStart: false }), config)
      : createGameShell(game, config);
  installFeatures(shell, game.features ?? []);
  return shell;
}
