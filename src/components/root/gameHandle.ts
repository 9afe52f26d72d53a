import { handleOf } from '../../store/session/handle.js';
import type { GameSession } from '../games/definition.js';

/** A game's `ref`: the shared actions and the game's own, with any getters kept live. */
export const createGameHandle = (session: GameSession): object =>
  Object.assign(session.game.api.extendHandle?.(session) ?? {}, handleOf(session));
