/** A Colyseus room: a lobby, and one match after another. */
import { randomInt } from 'node:crypto';
import { CloseCode, type Client } from '@colyseus/core';
import { seconds, TICKS_PER_SECOND } from '../../../src/game/core/rules.js';
import { packTicks, unpackInputs } from '../../../src/online/roomPackets.js';
import {
  BATCH_TICKS,
  CLOSE_CODES,
  MESSAGES,
  packJson,
  RoomRequest,
  setupOf,
  unpackJson,
  type Lobby,
  type MatchStart,
  type RoomSettings,
  type Seat,
} from '../../../src/online/roomProtocol.js';
import type { Services } from '../services.js';
import type { GuardedRoom } from './guardedRoom.js';
import { Match } from './match.js';
import { startTicker } from './ticker.js';
import { Roster } from './roster.js';
import { SeatedRoom } from './seatedRoom.js';

const TICK_MS = 1000 / TICKS_PER_SECOND;
const LATE_MS = 2 * TICK_MS;
/** The least number of turns between two lobby messages, however fast the lobby changes. */
const LOBBY_TURNS = 2;
/** The same during a match. It is longer, since looking for changes takes time. */
const LOBBY_TURNS_IN_PLAY = 6;
const IDLE_MS = 10 * 60 * 1000;
/** No real match comes near it. */
const LONGEST_MATCH_TICKS = seconds(30 * 60);

export interface RoomOptions {
  readonly code: string;
  readonly game: string;
  readonly settings: RoomSettings;
}

interface Playing {
  readonly match: Match;
  readonly start: Omit<MatchStart, 'seat' | 'hasSeenEnd'>;
  /** The seats that were away at its end, and have been sent it since. */
  readonly caughtUp: Set<number>;
}

abstract class GameRoom extends SeatedRoom {
  #playing: Playing | undefined;
  /** The match under way, or else the last, whose end a player who comes back may have missed. */
  #latest: Playing | undefined;
  #ended: Lobby['ended'];
  #lastLobby = '';
  #activeAt = Date.now();
  #matches = 0;
  #turns = 0;
  #stopTurns: (() => void) | undefined;

  override async onCreate({ code, game, settings }: RoomOptions): Promise<void> {
    this.roomId = code;
    this.roster = new Roster(game, settings);
    await this.setMatchmaking({ private: true });
    this.onMessageBytes(MESSAGES.request, (client, bytes: Uint8Array) =>
      this.#onRequest(client, unpackJson(RoomRequest, bytes)),
    );
    this.onMessageBytes(MESSAGES.inputs, (client, bytes: Uint8Array) => {
      const seat = this.#seatOf(client);
      if (seat >= 0) this.#playing?.match.receive(seat, unpackInputs(bytes));
    });
    // There is no Colyseus state to patch, but Colyseus' message rate limit needs this timer.
    this.patchRate = 500;
    this.#stopTurns = startTicker(BATCH_TICKS * TICK_MS, (delay) => this.#takeTurn(delay));
  }

  override onDispose(): void {
    this.#stopTurns?.();
  }

  protected override onSeated(client: Client): void {
    [this.#lastLobby, this.#activeAt] = ['', Date.now()];
    this.#sendLobby();
    this.#sendMatch(client);
  }

  /** The room must not close as idle while it waits for them. */
  override onLeave(client: Client, code?: number): void {
    super.onLeave(client, code);
    this.#activeAt = Date.now();
  }

  #close(code: number): void {
    this.#stopTurns?.();
    this.disconnect(code).catch((err) => this.services.log.warn({ err }, 'A room failed to close'));
  }

  #seatOf({ sessionId }: Client): number {
    return this.#latest?.start.seats.findIndex(({ id }) => id === sessionId) ?? -1;
  }

  #onRequest({ sessionId }: Client, request: RoomRequest): void {
    const roster = this.roster;
    const member = roster.find(sessionId);
    if (!member) return;
    const isHost = roster.hostId === sessionId;
    this.#activeAt = Date.now();
    if (request.type === 'ready') member.isReady = request.isReady;
    if (request.type === 'name') this.rename(member, request.name);
    if (request.type === 'settings' && isHost) roster.choose(request.settings);
    if (request.type === 'remove' && isHost && request.id !== sessionId)
      this.removePlayer(request.id);
  }

  #sendLobby(): void {
    const { hostId, settings, seats } = this.roster;
    if (!hostId) return;
    const playing = this.#playing?.start.seats.map((seat, index): Seat => ({
      ...seat,
      isAway: !!this.#playing?.match.hasStandIn(index),
    }));
    const lobby: Lobby = { hostId, settings, seats, playing: playing ?? null, ended: this.#ended };
    const text = JSON.stringify(lobby);
    if (text !== this.#lastLobby) this.broadcastBytes(MESSAGES.lobby, packJson(lobby), {});
    this.#lastLobby = text;
  }

  #sendMatch(client: Client): void {
    const seat = this.#seatOf(client);
    if (!this.#latest || seat < 0) return;
    const { start, match, caughtUp } = this.#latest;
    const hasSeenEnd = match.isOver && (!match.hasStandIn(seat) || caughtUp.has(seat));
    if (match.isOver) caughtUp.add(seat);
    client.sendBytes(MESSAGES.match, packJson({ ...start, seat, hasSeenEnd } satisfies MatchStart));
    client.sendBytes(MESSAGES.ticks, packTicks(match.catchUp(seat)));
  }

  #startMatch(): void {
    const { game, rules, settings } = this.roster;
    const [seats, seed] = [structuredClone(this.roster.seats), randomInt(2 ** 32)];
    const bots = seats.map(({ id }) => id === null);
    const match = new Match(game, rules, setupOf(rules, settings, seats.length, seed), bots);
    const start = { id: ++this.#matches, settings, seed, seats };
    this.#playing = this.#latest = { match, start, caughtUp: new Set() };
    this.roster.unready();
    this.#sendLobby();
    this.clients.forEach((client) => this.#sendMatch(client));
  }

  #endMatch({ match, start }: Playing): void {
    const absences = start.seats.map(({ id }, seat) =>
      match.absenceOf(seat, this.roster.find(id)?.isAway === false),
    );
    this.roster.restartWaits();
    this.#ended = { matchId: start.id, absences };
    this.services.metrics.matches.inc({ game: this.roster.game });
    [this.#playing, this.#activeAt] = [undefined, Date.now()];
    this.#sendLobby();
  }

  #play(playing: Playing): void {
    const { match } = playing;
    const ticks = packTicks(match.advance());
    // First, since a player reports the result as soon as they have the last tick.
    if (match.isOver) this.#endMatch(playing);
    const except = this.clients.filter((client) => this.#seatOf(client) < 0);
    this.broadcastBytes(MESSAGES.ticks, ticks, { except });
    if (!match.isOver && match.tick > LONGEST_MATCH_TICKS) this.#close(CLOSE_CODES.idle);
  }

  /** In a shutdown, a match under way is played out. */
  #tendLobby(): void {
    this.roster.expireSeats(this.#playing?.start.seats);
    // Nobody should have to wait while bots play out a match that all have left.
    if (this.#playing && !this.#playing.start.seats.some(({ id }) => this.roster.find(id)))
      this.#playing = this.#latest = undefined;
    this.#sendLobby();
    if (this.#playing) return;
    if (this.isClosing) this.#close(CloseCode.SERVER_SHUTDOWN);
    else if (this.roster.canStart) this.#startMatch();
    else if (this.isDeserted || Date.now() - this.#activeAt > IDLE_MS)
      this.#close(CLOSE_CODES.idle);
  }

  /** A turn is one packet's ticks. A fault in it ends this room, and no other. */
  #takeTurn(delayMs: number): void {
    try {
      const { metrics, capacity } = this.services;
      metrics.countTicks(BATCH_TICKS, delayMs > LATE_MS);
      capacity.countTicks(BATCH_TICKS, delayMs > LATE_MS);
      if (this.#playing) this.#play(this.#playing);
      if (this.#turns++ % (this.#playing ? LOBBY_TURNS_IN_PLAY : LOBBY_TURNS) === 0)
        this.#tendLobby();
    } catch (err) {
      this.services.log.error({ err }, 'A room failed');
      this.#close(CloseCode.WITH_ERROR);
    }
  }
}

/** Colyseus constructs the rooms, so the services are passed in through a subclass. */
export const gameRoomWith = (services: Services): typeof GuardedRoom =>
  class extends GameRoom {
    protected override readonly services = services;
  };
