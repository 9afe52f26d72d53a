import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Embed } from '../session/embed.js';
import type { Summary } from '../session/model.js';
import type { Session } from '../session/session.js';
import type { EmbedState, SessionState } from '../session/state.js';

export const EmbedContext = createContext<Embed | null>(null);

/** The game or picker around a component. */
export function useEmbed(): Embed {
  const embed = useContext(EmbedContext);
  if (!embed) {
    throw new Error('A game’s parts and useGame work only inside it: put them in <Arkapong>.');
  }
  return embed;
}

// A selector must return a primitive or a long-lived object, or its component renders for ever.

export const useEmbedState = <Value>(selector: (state: EmbedState) => Value): Value =>
  useStore(useEmbed().store, selector);

export const useSessionState = <Value>(selector: (state: SessionState) => Value): Value =>
  useStore((useEmbed() as Session).store, selector);

/** Selects from one game's summary. Each game exports `useSummary` with its own type. */
export type SummaryHook<S extends Summary> = <Value>(selector: (summary: S) => Value) => Value;

export const useSummary = <S extends Summary, Value>(selector: (summary: S) => Value): Value =>
  useSessionState((state) => selector(state.summary as S));
