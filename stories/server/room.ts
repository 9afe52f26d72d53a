/** A room in the page. It has the real server's roster and match, and a bot plays the other person. */
import { Match } from '../../server/src/rooms/match.js';
import { Roster } from '../../server/src/rooms/roster.js';
import { TICKS_PER_SECOND } from '../../src/game/core/rules.js';
import { gameOfRoom } from '../../src/online/roomCode.js';
import { packTicks, unpackInputs } from '../../src/online/roomPackets.js';
import {
  BATCH_TICKS,
  MESSAGES,
  packJson,
  RoomRequest,
  setupOf,
  unpackJson,
} from '../../src/online/roomProtocol.js';
import type {
  Lobby,
  MatchStart,
  Reservation,
  RoomSettings,
} from '../../src/online/roomProtocol.js';
import type { SocketHandlers } from '../../src/features/rooms/socket.js';
import { ROOMS } from './addresses.js';

const FRIEND = 'friend';
const SEED = 7;
const TURN_MS = (1000 * BATCH_TICKS) / TICKS_PER_SECOND;
const [ABNORMAL_CLOSURE, SERVER_SHUTDOWN] = [1006, 4001];

/** The settings of each room that a player has made, by their id. */
const hosts = new Map<string, RoomSettings>();

/** Gives the host's id. */
export function hostRoom(settings: RoomSettings): string {
  const id = `host-${hosts.size}`;
  hosts.set(id, settings);
  return id;
}

/** A host is alone at first. A guest finds a friend there, who is always ready. */
function rosterFor({ roomId, sessionId }: Reservation): Roster {
  const game = gameOfRoom(roomId) ?? 'arkapong';
  const mode = { arkapong: 'versus', 'maze-chase': 'hunt', 'roll-a-ball': 'classic' }[game];
  const roster = new Roster(game, hosts.get(sessionId) ?? { mode, difficulty: 'normal', bots: 0 });
  if (!hosts.has(sessionId)) roster.add(FRIEND, '').isReady = true;
  roster.add(sessionId, '');
  return roster;
}

export interface SampleRoom {
  receive(type: number, bytes: Uint8Array): void;
  close(): void;
}

export function openRoom(reservation: Reservation, player: SocketHandlers): SampleRoom {
  const { roomId, sessionId } = reservation;
  const roster = rosterFor(reservation);
  const member = roster.members.at(-1) as Roster['members'][number];
  const seat = roster.members.length - 1;
  let match: Match | undefined;
  let matchCount = 0;
  let isLobbyStale = true;

  function sendLobby(): void {
    const { hostId = sessionId, settings, seats } = roster;
    const lobby: Lobby = { hostId, settings, seats, playing: match ? seats : null };
    player.onMessage(MESSAGES.lobby, packJson(lobby));
    isLobbyStale = false;
  }

  function startMatch(): void {
    const { game, rules, settings, seats } = roster;
    const bots = seats.map(({ id }) => id !== sessionId);
    match = new Match(game, rules, setupOf(rules, settings, seats.length, SEED), bots);
    const start: MatchStart = {
      id: ++matchCount,
      settings,
      seed: SEED,
      seats,
      seat,
      hasSeenEnd: false,
    };
    player.onMessage(MESSAGES.match, packJson(start));
    [member.isReady, isLobbyStale] = [false, true];
    if (roomId !== ROOMS.quick && roomId !== ROOMS.closing) return;
    while (!match.isOver) match.advance();
    player.onMessage(MESSAGES.ticks, packTicks(match.catchUp(seat)));
    match = undefined;
    if (roomId === ROOMS.closing) player.onClose(SERVER_SHUTDOWN);
  }

  function play(playing: Match): void {
    player.onMessage(MESSAGES.ticks, packTicks(playing.advance()));
    if (playing.isOver) [match, isLobbyStale] = [undefined, true];
    if (roomId !== ROOMS.dropping || playing.tick < 1) return;
    clearInterval(turns);
    player.onClose(ABNORMAL_CLOSURE);
  }

  const turns = setInterval(() => {
    if (isLobbyStale) sendLobby();
    if (match) play(match);
    else if (roster.canStart) startMatch();
  }, TURN_MS);

  return {
    receive(type, bytes) {
      if (type === MESSAGES.inputs) return match?.receive(seat, unpackInputs(bytes));
      const request = unpackJson(RoomRequest, bytes);
      if (request.type === 'ready') member.isReady = request.isReady;
      if (request.type === 'name') member.name = request.name;
      if (request.type === 'settings') roster.choose(request.settings);
      isLobbyStale = true;
    },
    close: () => clearInterval(turns),
  };
}
