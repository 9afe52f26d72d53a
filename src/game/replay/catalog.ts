import type { Engines } from '../core/engine.js';
import type { GameRules } from '../core/gameRules.js';
import { CLASSIC } from '../core/rules.js';

/** The engines of each game, by its id. */
export type Catalog = Readonly<Record<string, Engines>>;

export const catalogOf = (games: readonly GameRules[]): Catalog =>
  Object.fromEntries(games.map((rules) => [rules.id, { [CLASSIC]: rules, ...rules.modes }]));
