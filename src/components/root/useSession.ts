import { useEmbed, useSessionState } from '../../store/hooks/context.js';
import type { GameTypes } from '../../store/session/model.js';
import type { GameSession } from '../games/definition.js';

/** The game around a component, which renders again when its `game` becomes another mode's. */
export function useSession<T extends GameTypes = GameTypes>(): GameSession<T> {
  useSessionState((state) => state.game);
  return useEmbed() as GameSession<T>;
}
