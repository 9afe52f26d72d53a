import { createContext, useContext, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { GameShell } from '../session/gameShell.js';
import type { Summary } from '../session/model.js';
import type { GameShellState } from '../session/state.js';
import type { ShellPlugin } from '../shell/plugin.js';
import type { Shell } from '../shell/shell.js';
import type { ShellState } from '../shell/state.js';

export const ShellContext = createContext<Shell | null>(null);

/** The game or picker around a component. */
export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) {
    throw new Error(
      'A game’s parts and useGame work only inside it: put them in <Arkapong> or <Game>.',
    );
  }
  return shell;
}

// A selector must return a primitive or a long-lived object, or its component renders for ever.

export const useShellState = <Value>(selector: (state: ShellState) => Value): Value =>
  useStore(useShell().store, selector);

export const useGameStore = <Value>(selector: (state: GameShellState) => Value): Value =>
  useStore((useShell() as GameShell).store, selector);

/** Selects from one game's summary. Each game exports `useSummary` with its own type. */
export type SummaryHook<S extends Summary> = <Value>(selector: (summary: S) => Value) => Value;

export const useSummary = <S extends Summary, Value>(selector: (summary: S) => Value): Value =>
  useGameStore((state) => selector(state.summary as S));

/** The same on a server: a plugin that is added later comes only after mounting. */
export function usePlugins(): readonly ShellPlugin[] {
  const { subscribe, getState } = useShell().plugins;
  return useSyncExternalStore(subscribe, getState, getState);
}
