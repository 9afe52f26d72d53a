/** The entry of the rooms' code, with Colyseus' client. It is fetched when a player goes online. */
import type { ComponentType, ReactNode } from 'react';
import type { GameDefinition, Verdict } from '../../components/definition.js';
import type { Absence } from '../../online/roomProtocol.js';
import { SHARING_MESSAGES } from '../../store/config/sharingMessages.js';
import { useGameStore } from '../../store/hooks/context.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { isInMatch } from '../../store/session/state.js';
import { accessOf, type RoomDefinitions } from './access.js';
import type { RoomModeDefinition } from './definition.js';
import { ENTRANCE_MESSAGES } from './entranceMessages.js';
import { ROOM_MESSAGES } from './messages.js';
import type { RoomMode } from './mode.js';
import { reportRoomChanges } from './news.js';
import { absencesOf, outcomeOf, winnersOf } from './result.js';
import { createRooms, type Rooms } from './rooms.js';
import { RoomMenu } from './screens/RoomMenu.js';
import { RoomResult } from './screens/RoomResult.js';
import { RoomScreens } from './screens/RoomScreens.js';

/** Shows a component in place of the usual one, while the player is in a room. */
const inMatch = (Replacement: ComponentType): ComponentType<{ children?: ReactNode }> =>
  function InMatch({ children }): ReactNode {
    return useGameStore(isInMatch) ? <Replacement /> : children;
  };

/** What is the same for every game in a room. Restart and Quit have no keys in play, so that a stray press cannot leave it. */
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
  shell: GameShell,
  name: string,
  definition: RoomModeDefinition,
): Promise<RoomMode> {
  const { rules, prediction, adapt } = definition;
  const base = (await shell.fetchMode(name)) as GameDefinition;
  const absences = (): readonly Absence[] => {
    const rooms = accessOf(shell).rooms;
    return rooms ? absencesOf(rooms.store.getState()) : [];
  };
  const games = Array.from({ length: rules.maxSeats }, (_, seat) =>
    inRoom(adapt(base, seat), seat, absences),
  );
  return { rules, prediction, gameFor: (seat) => games[seat] as GameDefinition };
}

/** Fetches all that a room may need first, so that nothing waits once a match begins. */
export async function setUpRooms(shell: GameShell, definitions: RoomDefinitions): Promise<Rooms> {
  const modes = await Promise.all(
    Object.entries(definitions).map(async ([name, each]) => [
      name,
      await modeOf(shell, name, each),
    ]),
  );
  const access = accessOf(shell);
  if (access.rooms) return access.rooms;
  access.rooms = { ...createRooms(shell, Object.fromEntries(modes)), definitions };
  shell.addMessages({ ...SHARING_MESSAGES, ...ENTRANCE_MESSAGES, ...ROOM_MESSAGES });
  reportRoomChanges(shell, access.rooms);
  shell.plug({
    feature: 'room basics',
    wrappers: { screen: RoomScreens, result: inMatch(RoomResult), menu: inMatch(RoomMenu) },
  });
  return access.rooms;
}
