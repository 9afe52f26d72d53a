import { useEmbed } from '../../store/hooks/context.js';
import type { GameTypes } from '../../store/session/model.js';
import type { GameSession } from '../games/definition.js';

/** The game around a component. */
export const useSession = <T extends GameTypes = GameTypes>(): GameSession<T> =>
  useEmbed() as GameSession<T>;
