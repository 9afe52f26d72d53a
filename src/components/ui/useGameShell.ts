import { useShell, useGameStore } from '../../store/hooks/context.js';
import type { GameTypes } from '../../store/session/model.js';
import type { GameContext } from '../definition.js';

/** The game around a component, which renders again when its `game` becomes another mode's. */
export function useGameShell<T extends GameTypes = GameTypes>(): GameContext<T> {
  useGameStore((state) => state.game);
  return useShell() as GameContext<T>;
}
