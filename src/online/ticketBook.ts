/** Keeps a spare ticket for each board that the player may be about to play for. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { DAY_MS, dayOf, today } from '../store/session/daily.js';
import type { Api } from './api.js';
import { backoffMs } from './backoff.js';
import { dailyBoardId, type Board, type TicketReply } from './protocol.js';

/** If the device's clock is fast, the ticket that it fetched at its midnight is yesterday's. */
const DAILY_REFRESH_MS = 30 * 60 * 1000;

export interface Spare extends TicketReply {
  readonly fetchedAt: number;
}

export interface TicketBookState {
  /** Undefined until the server has answered. */
  readonly boards: readonly Board[] | undefined;
  /** By board. */
  readonly spares: Readonly<Partial<Record<string, Spare>>>;
  /** The last try failed. */
  readonly isDown: boolean;
}

export interface TicketBook {
  readonly store: StoreApi<TicketBookState>;
  /** Fetches what is missing. After a failure it waits its time, unless `isUrgent`. */
  refill(isUrgent?: boolean): void;
  /** Drops a spare that a run has used, and fetches another. */
  spend(ticket: string): void;
  close(): void;
}

/** A spare serves on the day that it came. So a daily one is of today, and a saved game has six days at least. */
export function spareFor({ spares }: TicketBookState, board: string): Spare | undefined {
  const spare = spares[board];
  return spare && dayOf(spare.fetchedAt) === today() ? spare : undefined;
}

/** `wanted` picks from the server's boards. */
export function createTicketBook(
  api: Api,
  wanted: (boards: readonly Board[]) => Board[],
): TicketBook {
  const store = createStore<TicketBookState>(() => ({
    boards: undefined,
    spares: {},
    isDown: false,
  }));
  const { getState: get, setState: set } = store;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isBusy, isClosed, failures] = [false, false, 0];

  function lacks({ id, game }: Board): boolean {
    const age = Date.now() - (spareFor(get(), id)?.fetchedAt ?? -Infinity);
    return age >= (id === dailyBoardId(game) ? DAILY_REFRESH_MS : DAY_MS);
  }

  async function fetchSpare({ id }: Board): Promise<void> {
    const spare = { ...(await api.ticket(id)), fetchedAt: Date.now() };
    set({ spares: { ...get().spares, [id]: spare } });
  }

  /** One at a time, and asking again each time: the player may have moved on. */
  async function fetchMissing(): Promise<void> {
    if (!get().boards) set({ boards: await api.boards() });
    for (let board; (board = wanted(get().boards ?? []).find(lacks));) await fetchSpare(board);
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
      const kept = Object.entries(get().spares).filter(([, spare]) => spare?.ticket !== ticket);
      if (kept.length === Object.keys(get().spares).length) return;
      set({ spares: Object.fromEntries(kept) });
      refill();
    },
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}
