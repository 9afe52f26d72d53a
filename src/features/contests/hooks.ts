import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { usePlugins, useShell } from '../../store/hooks/context.js';
import { useFormats } from '../../store/hooks/useTranslate.js';
import { momentText } from '../leaderboards/index.js';
import type { BoardClient, BoardState } from './client.js';
import type { Delivery } from './entry.js';
import { connected } from './connected.js';

const NO_BOARD = createStore<BoardState>(() => ({}));
const NO_DELIVERY = createStore<Delivery>(() => ({ stage: 'none' }));

/** For the parts of the contest's plugin, which are shown only while there is one. */
export function useClient(): BoardClient {
  // It comes and goes with that plugin.
  usePlugins();
  return connected.get(useShell()) as BoardClient;
}

export const useBoardState = (): BoardState => useStore(useClient()?.store ?? NO_BOARD);

export const useDelivery = (): Delivery => useStore(useBoardState().entry?.store ?? NO_DELIVERY);

/** Writes a date and a time on the player's clock. */
export function useMomentText(): (at: number) => string {
  const { tag } = useFormats();
  return (at) => momentText(at, tag);
}
