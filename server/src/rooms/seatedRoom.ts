/**
 * A room whose seats outlast their sockets. Each seat has one secret token, which takes it back any
 * number of times. Colyseus' own reconnection is not used: its token serves once, so a second drop
 * can lose the seat.
 */
import { randomUUID } from 'node:crypto';
import { CloseCode, generateId, type Client, type ClientPrivate } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { CLOSE_CODES } from '../../../src/online/roomProtocol.js';
import { cleanName } from '../boards/names.js';
import type { Services } from '../services.js';
import { GuardedRoom } from './guardedRoom.js';
import { isAlive } from './liveness.js';
import type { Member, Roster } from './roster.js';

/** The oldest is forgotten first. */
const MAX_REMOVED = 100;

export interface SeatRequest {
  readonly name: string;
  /** Without one, it asks for a new seat. */
  readonly token?: string;
}

export type SeatRefusal = 'full' | 'closing' | 'unknown' | 'inUse' | 'removed';

/** Returned and not thrown, since Colyseus turns an error from another process into a timeout. */
export type Admission = { id: string } | { refusal: SeatRefusal };

export abstract class SeatedRoom extends GuardedRoom {
  /** Colyseus would close a room that has no sockets. */
  override autoDispose = false;
  protected abstract readonly services: Services;
  protected roster!: Roster;
  /** It takes no new players, and closes once there is no match. */
  protected isClosing = false;
  #isClosed = false;
  #hasAdmitted = false;
  /** The ids of new players whose sockets have yet to come, and until when each is expected. */
  readonly #expected = new Map<string, number>();
  #removedTokens: string[] = [];

  /** A player has come, or come back. */
  protected abstract onSeated(client: Client): void;

  /** Nobody has a seat, or is on the way to one. */
  protected get isDeserted(): boolean {
    return this.#hasAdmitted && this.#countTaken() === 0;
  }

  /** Reserves a seat for a socket to take. Any process may call it, by `remoteRoomCall`. */
  async admit({ name, token }: SeatRequest): Promise<Admission> {
    const admission = token === undefined ? this.#admitNew() : await this.#admitAgain(token);
    if ('id' in admission && !super.hasReservedSeat(admission.id))
      await this['_reserveSeat'](admission.id, { name });
    return admission;
  }

  /** The others in the room know a player's id, so the socket must bring the token too. */
  override hasReservedSeat(id: string, token?: string): boolean {
    const member = this.roster.find(id);
    const isEntitled = member ? member.isAway && member.token === token : this.#expected.has(id);
    return isEntitled && !this.#isClosed && super.hasReservedSeat(id);
  }

  override onJoin(client: Client, { name }: SeatRequest): void {
    const { sessionId } = client;
    const isNew = this.#expected.delete(sessionId);
    const member = this.roster.find(sessionId) ?? this.roster.add(sessionId, randomUUID());
    this.roster.setAway(member, false);
    // A page that has been reloaded knows no name.
    this.rename(member, name || member.name);
    // Colyseus sends this to the player, and to nobody else.
    client.reconnectionToken = member.token;
    client.userData = { isNew };
    this.onSeated(client);
  }

  override onLeave(client: Client, code?: number): void {
    const member = this.roster.find(client.sessionId);
    if (!member) return;
    // A new player who did not finish the handshake has no token to come back with.
    const hasToken =
      !client.userData.isNew || (client as Client & ClientPrivate)._joinedAt !== undefined;
    if (hasToken && code !== CloseCode.CONSENTED && code !== CLOSE_CODES.removed)
      this.roster.setAway(member, true);
    else this.roster.remove(member.id);
  }

  override onBeforeShutdown(): void {
    this.isClosing = true;
  }

  override disconnect(code?: number): Promise<unknown> {
    this.#isClosed = true;
    return super.disconnect(code);
  }

  protected rename(member: Member, typed: string): void {
    member.name = cleanName(typed, this.services.config.filtersNames);
    member.isNameRefused = member.name !== cleanName(typed, false);
  }

  /** Frees the seat, and refuses its token from now on. */
  protected removePlayer(id: string): void {
    const member = this.roster.find(id);
    if (!member) return;
    this.#removedTokens = [...this.#removedTokens, member.token].slice(-MAX_REMOVED);
    this.roster.remove(id);
    this.kickClient(id, CLOSE_CODES.removed);
  }

  #countTaken(): number {
    for (const [id, until] of this.#expected) if (Date.now() > until) this.#expected.delete(id);
    return this.roster.members.length + this.#expected.size;
  }

  #admitNew(): Admission {
    if (this.isClosing) return { refusal: 'closing' };
    if (this.#isClosed) return { refusal: 'unknown' };
    if (this.#countTaken() >= this.roster.rules.maxSeats) return { refusal: 'full' };
    const id = generateId();
    this.#expected.set(id, Date.now() + this.seatReservationTimeout * 1000);
    this.#hasAdmitted = true;
    return { id };
  }

  /** A socket that still answers keeps its seat, so two tabs of one browser can play each other. */
  async #admitAgain(token: string): Promise<Admission> {
    const find = (): Member | undefined => this.roster.members.find((each) => each.token === token);
    const holder = this.clients.get(find()?.id ?? '');
    const isDead = holder && !(await isAlive(holder.ref as WebSocket));
    // Another request may have put a new socket in its place meanwhile.
    if (isDead && this.clients.get(holder.sessionId) === holder)
      this.kickClient(holder.sessionId, CloseCode.WITH_ERROR);

    if (this.#removedTokens.includes(token)) return { refusal: 'removed' };
    const member = find();
    if (!member || this.#isClosed) return { refusal: 'unknown' };
    return member.isAway ? { id: member.id } : { refusal: 'inUse' };
  }
}
