import { CLASSIC } from '../../game/core/rules.js';
import type { GameModel, GameTypes } from './model.js';

/** Every mode that a game has, in the order in which they are offered. */
export const modeNames = ({ modes }: Pick<GameModel, 'modes'>): string[] => [
  CLASSIC,
  ...Object.keys(modes?.loaders ?? {}),
  ...Object.keys(modes?.fixed ?? {}),
];

/** The definitions of a game's modes, which are fetched as they are wanted. */
export interface Modes<T extends GameTypes> {
  /** Undefined until it has been fetched. */
  get(mode: string): GameModel<T> | undefined;
  /** Undefined if the game has no such mode. */
  fetch(mode: string): Promise<GameModel<T> | undefined>;
}

export function createModes<T extends GameTypes>(
  classic: GameModel<T>,
  onLoad: (game: GameModel<T>) => void,
): Modes<T> {
  const { loaders = {}, fixed = {} } = classic.modes ?? {};
  const loaded = new Map<string, GameModel<T>>([[CLASSIC, classic]]);
  const rulesOf = (mode: string): string =>
    Object.hasOwn(fixed, mode) ? (fixed[mode]?.().setup.mode ?? CLASSIC) : mode;

  return {
    get: (mode) => loaded.get(rulesOf(mode)),
    async fetch(mode) {
      const name = rulesOf(mode);
      if (!loaded.has(name) && Object.hasOwn(loaders, name)) {
        const game = { ...(await loaders[name]?.()), modes: classic.modes } as GameModel<T>;
        onLoad(game);
        loaded.set(name, game);
      }
      return loaded.get(name);
    },
  };
}
