import { useState, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { AccountState } from '../../online/account.js';
import { outboxFor, type Delivery, type Outbox } from '../../online/outbox.js';
import type { PlayerStatus } from '../../online/player.js';
import type { OnlineReferee } from '../../online/referee.js';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';

export function useOutbox(): Outbox {
  const { storageKey, server } = useEmbedState((state) => state.config);
  return outboxFor(storageKey, server);
}

export const useAccount = (): AccountState => useStore(useOutbox().account.store);

export const usePlayerStatus = (): PlayerStatus => useStore(useOutbox().status);

/** What has become of the score of the run on show. */
export function useDelivery(): Delivery | undefined {
  const runId = useSessionState((state) => state.run.id);
  return useStore(useOutbox().deliveries, (deliveries) => deliveries[runId]);
}

/** True from the first render in which `value` is, so that what has appeared can keep its room. */
export function useHasBeen(value: boolean): boolean {
  const [hasBeen, setHasBeen] = useState(value);
  if (value && !hasBeen) setHasBeen(true);
  return hasBeen || value;
}

/** The server as the player is told of it. */
export const useServerName = (): string =>
  new URL(
    useEmbedState((state) => state.config.server),
    document.baseURI,
  ).host;

export interface BoardPartProps {
  referee: OnlineReferee;
  children?: ReactNode;
}

/** A part that needs the boards. Where the site hides them, it leaves its children as they are. */
export const withReferee = (
  Part: ComponentType<BoardPartProps>,
): ComponentType<{ children?: ReactNode }> =>
  function WithReferee({ children }): ReactNode {
    const referee = useSessionState((state) => state.referee as OnlineReferee | null);
    return referee ? <Part referee={referee}>{children}</Part> : children;
  };
