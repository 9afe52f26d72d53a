import type { GameState } from '../../game/core/rules.js';
import type { GameTypes } from '../../store/session/model.js';
import type { DefinedGame, GameDefinition } from '../definition.js';
import { expandSpec } from './expandSpec.js';
import { withDefaults, type GameParts } from './parts.js';
import type { GameSpec } from './spec.js';

/** @internal For a game that brings its own controls, renderer and panels, as ours do. */
export function defineGame<T extends GameTypes>(parts: GameParts<T>): GameDefinition<T>;
/**
 * Makes a game for `<Game>` or `<Arcade>`. Throws an error that names a bad field and what is allowed.
 *
 * @example
 * const snake = defineGame({ rules, title: 'Snake', help: 'Eat.', size: { columns: 24, rows: 16 }, draw });
 */
export function defineGame<State extends GameState, Input>(
  spec: GameSpec<State, Input>,
): DefinedGame<State, Input>;
export function defineGame(given: GameSpec | GameParts<GameTypes>): DefinedGame {
  const hasParts = !!(given as GameParts<GameTypes>)?.view;
  return hasParts ? withDefaults(given as GameParts<GameTypes>) : expandSpec(given as GameSpec);
}
