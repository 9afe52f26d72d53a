import { useMemo } from 'react';
import type { GameState } from '../../game/core/rules.js';
import { useSnapshot } from '../../store/hooks/useSnapshot.js';
import { handleOf, type GameHandle } from '../../store/session/handle.js';
import type { GameContext } from '../definition.js';
import { useGameShell } from '../ui/useGameShell.js';

/** A game's `ref`: the shared actions and the game's own, with any getters kept live. */
export const createGameHandle = (shell: GameContext): GameHandle =>
  Object.assign(shell.game.api.extendHandle?.(shell) ?? {}, handleOf(shell));

/** Selectors read a handle as they render, so here only the call of an action wakes the shell. */
function withWakingActions({ sleep }: GameContext, handle: GameHandle): GameHandle {
  for (const [name, action] of Object.entries(handle)) {
    if (typeof action === 'function' && name !== 'getState')
      Reflect.set(handle, name, (...given: unknown[]) => (sleep.wake(), action(...given)));
  }
  return handle;
}

/** Each game exports this and the next with its own types. */
export function useAnyGame<Snapshot, T>(selector: (game: Snapshot) => T): T {
  const shell = useGameShell();
  const handle = useMemo(() => withWakingActions(shell, createGameHandle(shell)), [shell]);
  return useSnapshot(shell, handle, selector);
}

export const useAnyGameState = <State extends GameState, T>(selector: (state: State) => T): T =>
  useAnyGame((game: GameHandle<State>) => selector(game.getState()));
