/** The seats that this browser has been given, and may take back. Described in docs/reference/storage.md. */
import * as v from 'valibot';
import type { Config } from '../../store/config/config.js';
import {
  attempt,
  readDocument,
  removeDocument,
  storedIds,
  writeDocument,
} from '../../store/storage/documents.js';
import { keyOf } from '../../store/storage/keys.js';

/** Counted from the seat's last use. A saved seat also keeps a removed player out, so it should outlast the room. */
const LIFETIME_MS = 12 * 60 * 60 * 1000;

/** How far a match's events have been emitted to the host page. */
const Heard = v.object({ match: v.number(), tick: v.number(), isOver: v.boolean() });
export type Heard = v.InferOutput<typeof Heard>;

const SeatDocument = v.object({
  server: v.string(),
  game: v.string(),
  code: v.string(),
  token: v.string(),
  expiresAt: v.number(),
  heard: v.optional(Heard),
});
type SeatDocument = v.InferOutput<typeof SeatDocument>;

export interface SavedSeat extends SeatDocument {
  /** The player's id in that room. */
  readonly id: string;
  /** This tab had it when it was reloaded. */
  readonly isThisTabs: boolean;
}

export interface SavedSeats {
  /** Those on this server that no game on this page holds, this tab's first. It removes any that have expired. */
  list(): SavedSeat[];
  add(id: string, seat: Pick<SeatDocument, 'game' | 'code' | 'token'>): void;
  remove(id: string): void;
  /** Marks it as this tab's, and keeps the page's other games from it, until `release`. */
  hold(id: string): void;
  release(id: string): void;
  heardIn(id: string): Heard | undefined;
  noteHeard(id: string, heard: Heard): void;
}

const held = new Set<string>();
/** Those that could not be stored, by id. They last as long as the page. */
const unstored = new Map<string, SeatDocument>();

export function savedSeatsOf({ storageKey: prefix, server }: Config): SavedSeats {
  /** Each seat has its own storage key, so that two tabs never overwrite each other. */
  const nameOf = (id: string): `seat:${string}` => `seat:${id}`;
  /** The same key in `sessionStorage` says which tab has the seat. */
  const withMark = (id: string, use: (key: string) => void): void =>
    void (prefix !== null && attempt(() => use(keyOf(prefix, nameOf(id)))));

  function read(id: string): SeatDocument | undefined {
    const found = unstored.get(id) ?? readDocument(prefix, nameOf(id), SeatDocument);
    return typeof found === 'object' ? found : undefined;
  }

  function write(id: string, fields: Omit<SeatDocument, 'expiresAt'>): void {
    const seat = { ...fields, expiresAt: Date.now() + LIFETIME_MS };
    if (prefix !== null && writeDocument(prefix, nameOf(id), seat)) unstored.delete(id);
    else unstored.set(id, seat);
  }

  function release(id: string): void {
    held.delete(id);
    withMark(id, (key) => sessionStorage.removeItem(key));
  }

  function remove(id: string): void {
    release(id);
    unstored.delete(id);
    if (prefix !== null) removeDocument(prefix, nameOf(id));
  }

  function list(): SavedSeat[] {
    const ids = new Set([
      ...unstored.keys(),
      ...(prefix === null ? [] : storedIds(prefix, 'seat:')),
    ]);
    const seats: SavedSeat[] = [];
    for (const id of ids) {
      const seat = held.has(id) ? undefined : read(id);
      let isThisTabs = false;
      withMark(id, (key) => (isThisTabs = sessionStorage.getItem(key) !== null));
      if (seat && seat.expiresAt < Date.now()) remove(id);
      else if (seat?.server === server) seats.push({ ...seat, id, isThisTabs });
    }
    return seats.sort((a, b) => Number(b.isThisTabs) - Number(a.isThisTabs));
  }

  return {
    list,
    remove,
    release,
    add: (id, seat) => write(id, { server, ...seat }),
    hold(id) {
      held.add(id);
      withMark(id, (key) => sessionStorage.setItem(key, ''));
    },
    heardIn: (id) => read(id)?.heard,
    noteHeard(id, heard) {
      const seat = read(id);
      // One that the player has erased is not written again.
      if (seat) write(id, { ...seat, heard });
    },
  };
}
