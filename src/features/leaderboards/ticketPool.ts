/** Keeps a prefetched ticket for each board that the player may be about to play for. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { DAY_MS, dayOf, today } from '../../store/days.js';
import type { Api } from '../../online/api.js';
import { backoffMs } from './backoff.js';
import { dailyBoardId, type Board, type TicketReply } from '../../online/protocol.js';

/** If the device's clock is fast, the ticket that it fetched at its midnight is yesterday's. */
const DAILY_REFRESH_MS = 30 * 60 * 1000;

export interface PrefetchedTicket extends TicketReply {
  readonly fetchedAt: number;
}

export interface TicketPoolState {
  /** Undefined until the server has answered. */
  readonly boards: readonly Board[] | undefined;
  /** By board. */
  readonly tickets: Readonly<Partial<Record<string, PrefetchedTicket>>>;
  /** The last try failed. */
  readonly isDown: boolean;
}

export interface TicketPool {
  readonly store: StoreApi<TicketPoolState>;
  /** Fetches what is missing. After a failure it backs off, unless `isUrgent`. */
  refill(isUrgent?: boolean): void;
  /** Drops a ticket that a run has used, and fetches another. */
  spend(ticket: string): void;
  close(): void;
}

/** A prefetched ticket is dropped at midnight UTC. So a daily one is of today, and a saved game has six days at least. */
export function prefetchedFor(
  { tickets }: TicketPoolState,
  board: string,
): PrefetchedTicket | undefined {
  const prefetched = tickets[board];
  return prefetched && dayOf(prefetched.fetchedAt) === today() ? prefetched : undefined;
}

/** `wanted` picks from the server's boards. */
export function createTicketPool(
  api: Api,
  wanted: (boards: readonly Board[]) => Board[],
): TicketPool {
  const store = createStore<TicketPoolState>(() => ({
    boards: undefined,
    tickets: {},
    isDown: false,
  }));
  const { getState: get, setState: set } = store;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isBusy, isClosed, failures] = [false, false, 0];

  function lacks({ id, game }: Board): boolean {
    const age = Date.now() - (prefetchedFor(get(), id)?.fetchedAt ?? -Infinity);
    return age >= (id === dailyBoardId(game) ? DAILY_REFRESH_MS : DAY_MS);
  }

  async function prefetch({ id }: Board): Promise<void> {
    const prefetched = { ...(await api.ticket(id)), fetchedAt: Date.now() };
    set({ tickets: { ...get().tickets, [id]: prefetched } });
  }

  /** Fetches one ticket at a time, and rechecks what is wanted, since the player may change mode. */
  async function fetchMissing(): Promise<void> {
    if (!get().boards) set({ boards: await api.boards() });
    for (let board; (board = wanted(get().boards ?? []).find(lacks));) await prefetch(board);
  }

  function rest(ms: number): void {
    isBusy = false;
    if (isClosed) return;
    timer = setTimeout(refill, ms, true);
    if (get().isDown !== failures > 0) set({ isDown: failures > 0 });
  }

  function refill(isUrgent = false): void {
    if (isBusy || isClosed || (failures > 0 && !isUrgent)) return;
    isBusy = true;
    clearTimeout(timer);
    fetchMissing().then(
      () => {
        failures = 0;
        rest(Math.min(DAILY_REFRESH_MS, (today() + 1) * DAY_MS - Date.now()));
        if (wanted(get().boards ?? []).some(lacks)) refill();
      },
      (error: unknown) => rest(backoffMs(++failures, error)),
    );
  }

  return {
    store,
    refill,
    spend(ticket) {
      const kept = Object.entries(get().tickets).filter(
        ([, prefetched]) => prefetched?.ticket !== ticket,
      );
      if (kept.length === Object.keys(get().tickets).length) return;
      set({ tickets: Object.fromEntries(kept) });
      refill();
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}
