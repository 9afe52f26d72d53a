/** The entry of the rooms' code, with Colyseus' client. It is fetched when a player goes online. */
import { ROOM_MESSAGES } from '../../online/rooms/messages.js';
import type { RoomMode } from '../../online/rooms/mode.js';
import { spreadNews } from '../../online/rooms/news.js';
import type { Absence } from '../../online/roomProtocol.js';
import { absencesOf, outcomeOf, winnersOf } from '../../online/rooms/result.js';
import { createRooms, type Rooms } from '../../online/rooms/rooms.js';
import type {
  GameDefinition,
  GameSession,
  RoomModeDefinition,
  Verdict,
} from '../games/definition.js';
import { roomsBySession } from './hooks.js';

export { RoomMenu } from './RoomMenu.js';
export { RoomResult } from './RoomResult.js';
export { RoomScreens } from './RoomScreens.js';

/** What is the same for every game in a room. No slip of the hand may leave it. */
function inRoom(
  game: GameDefinition,
  seat: number,
  absences: () => readonly Absence[],
): GameDefinition {
  const verdict: GameDefinition['text']['verdict'] = (summary, t): Verdict => {
    if (absences()[seat]?.hasLeft) return { text: t('room.youLeft') };
    const winners = winnersOf(summary, absences());
    if (!winners.includes(seat)) return { text: t('room.youLose') };
    return {
      text: t(winners.length > 1 ? 'room.youTie' : 'room.youWin'),
      color: 'accent',
      isWin: true,
    };
  };
  return {
    ...game,
    rules: {
      ...game.rules,
      outcome: (state, own) => outcomeOf(game.rules.outcome(state, own), own, absences()),
    },
    input: { ...game.input, hotkeysInPlay: [], shortcuts: undefined },
    text: {
      ...game.text,
      verdict,
      // The result names the winner, where the game's own notice would number them.
      notice: (event, ...rest) =>
        event.type === 'gameOver' ? undefined : game.text.notice?.(event, ...rest),
    },
    scoring: { entry: () => null },
  };
}

async function modeOf(
  session: GameSession,
  name: string,
  definition: RoomModeDefinition,
): Promise<RoomMode> {
  const { rules, prediction, adapt } = definition;
  const base = (await session.fetchMode(name)) as GameDefinition;
  const absences = (): readonly Absence[] => {
    const rooms = roomsBySession.get(session);
    return rooms ? absencesOf(rooms.store.getState()) : [];
  };
  const games = Array.from({ length: rules.maxSeats }, (_, seat) =>
    inRoom(adapt(base, seat), seat, absences),
  );
  return { rules, prediction, gameFor: (seat) => games[seat] as GameDefinition };
}

/** Fetches all that a room may need first, so that nothing waits once a match begins. */
export async function roomsOf(session: GameSession): Promise<Rooms> {
  const definitions = (await session.game.modes?.rooms?.()) ?? {};
  const modes = await Promise.all(
    Object.entries(definitions).map(async ([name, each]) => [
      name,
      await modeOf(session, name, each),
    ]),
  );
  const known = roomsBySession.get(session);
  if (known) return known;
  const rooms = { ...createRooms(session, Object.fromEntries(modes)), definitions };
  session.addMessages(ROOM_MESSAGES);
  spreadNews(session, rooms);
  roomsBySession.set(session, rooms);
  return rooms;
}
