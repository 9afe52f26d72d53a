/** Asks the server for a seat: one that this browser has had, or else a new one. */
import type { Api } from '../../online/api.js';
import { problemOf, type RoomProblem } from './problems.js';
import { Reservation, ROOM_VERSION, type RoomSettings } from '../../online/roomProtocol.js';
import type { SavedSeats } from './savedSeats.js';

/** A new room, or one by its code. With `isReturn`, only if this tab had a seat in it. */
export type Destination = { settings: RoomSettings } | { code: string; isReturn?: boolean };

export interface OwnSeat {
  readonly code: string;
  readonly id: string;
  readonly token: string;
}

/** The token is there for a seat that is taken back. */
export type SeatOffer = { reservation: Reservation; token?: string } | { problem: RoomProblem };

export interface Seeker {
  readonly game: string;
  readonly seats: SavedSeats;
  name(): string;
}

export interface SeatFinder {
  find(destination: Destination): Promise<SeatOffer>;
  /** After a drop. If the seat has expired, a new one will do. */
  findAgain(seat: OwnSeat): Promise<SeatOffer>;
}

const problemIn = (offer: SeatOffer): RoomProblem | undefined =>
  'problem' in offer ? offer.problem : undefined;

export function createSeatFinder(api: Api, { game, seats, name }: Seeker): SeatFinder {
  const ask = (path: string, fields?: object): Promise<SeatOffer> =>
    api
      .read(Reservation, path, { body: { game, name: name(), version: ROOM_VERSION, ...fields } })
      .then(
        (reservation) => ({ reservation }),
        (error: unknown) => ({ problem: problemOf(error) }),
      );

  async function takeBack({ code, id, token }: OwnSeat): Promise<SeatOffer> {
    const offer = await ask(`rooms/${code}/seats`, { token });
    if ('reservation' in offer) return { ...offer, token };
    if (offer.problem === 'noRoom') seats.remove(id);
    return offer.problem === 'full' ? { problem: 'elsewhere' } : offer;
  }

  /** Several tabs may each have had a seat in the room, so each is tried. */
  async function join(code: string, isReturn: boolean): Promise<SeatOffer> {
    const tried = new Map<string, RoomProblem>();
    const next = (): OwnSeat | undefined =>
      seats
        .list()
        .find(
          (seat) => seat.code === code && !tried.has(seat.id) && (seat.isThisTabs || !isReturn),
        );
    for (let seat = next(); seat; seat = next()) {
      // Another game on the page may be loading too.
      seats.hold(seat.id);
      const offer = await takeBack(seat);
      if ('reservation' in offer) return offer;
      seats.release(seat.id);
      if (!['noRoom', 'elsewhere', 'removed'].includes(offer.problem)) return offer;
      tried.set(seat.id, offer.problem);
    }

    const problems = new Set(tried.values());
    if (problems.has('removed')) return { problem: 'removed' };
    if (isReturn && !problems.has('noRoom')) return { problem: 'elsewhere' };
    const offer = await ask(`rooms/${code}/seats`);
    return problemIn(offer) === 'full' && problems.has('elsewhere')
      ? { problem: 'elsewhere' }
      : offer;
  }

  return {
    find: (to) => ('settings' in to ? ask('rooms', to) : join(to.code, !!to.isReturn)),
    async findAgain(seat) {
      const offer = await takeBack(seat);
      return problemIn(offer) === 'noRoom' ? ask(`rooms/${seat.code}/seats`) : offer;
    },
  };
}
