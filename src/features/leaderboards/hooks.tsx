import { useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useGameStore, useShell, useShellState } from '../../store/hooks/context.js';
import type { AccountState } from './account.js';
import { clientOf, type LeaderboardClient } from './client.js';
import { outboxFor, type Delivery, type Outbox } from './outbox.js';
import type { PlayerStatus } from './player.js';

export function useOutbox(): Outbox {
  const { storageKey, server } = useShellState((state) => state.config);
  return outboxFor(storageKey, server);
}

export const useAccount = (): AccountState => useStore(useOutbox().account.store);

export const usePlayerStatus = (): PlayerStatus => useStore(useOutbox().status);

/** What has become of the score of the run on show. */
export function useDelivery(): Delivery | undefined {
  const runId = useGameStore((state) => state.run.id);
  return useStore(useOutbox().deliveries, (deliveries) => deliveries[runId]);
}

/** Stays true once `value` has been true, so that what has appeared can keep its space. */
export function useHasBeen(value: boolean): boolean {
  const [hasBeen, setHasBeen] = useState(value);
  if (value && !hasBeen) setHasBeen(true);
  return hasBeen || value;
}

/** The server's name, as shown to the player. */
export const useServerName = (): string =>
  new URL(
    useShellState((state) => state.config.server),
    document.baseURI,
  ).host;

export interface BoardPartProps {
  client: LeaderboardClient;
  children?: ReactNode;
}

/** Gives a part the shell's client. */
export const withClient = (
  Part: ComponentType<BoardPartProps>,
): ComponentType<{ children?: ReactNode }> =>
  function WithClient({ children }): ReactNode {
    return <Part client={clientOf(useShell())}>{children}</Part>;
  };
