/** A replay or a room that the site passes in chooses its game, as a player would. Each serves once. */
import { useCallback, useEffect, useMemo, useState } from 'react';
import { gameInReplay } from '../../game/replay/pasted.js';
import { gameOfRoom } from '../../online/roomCode.js';
import type { ConfigProps } from '../../store/config/config.js';
import { gameOrFirst, type Lineup } from './lineup.js';

interface Invitations {
  /** The `replay` and `room` props for the game on show. */
  readonly replay: string | null | undefined;
  readonly room: string | null | undefined;
  /** Call on the way back to the picker, so that they do not lead to their game again. */
  markUsed(): void;
  /** The ref's `joinRoom`, which may be for another game than the one on show. */
  joinRoom(code: string): void;
}

interface Situation {
  readonly lineup: Lineup;
  /** The game that has been chosen, and the one that has loaded. */
  readonly chosen: string | null;
  readonly shown: string | undefined;
  choose(game: string): void;
  joinShown(code: string): void;
}

/** Gives whether a prop's value has been used, and what marks it so. A new value is unused. */
function useUsed(value: unknown): [isUsed: boolean, markUsed: () => void] {
  const [used, setUsed] = useState<unknown>();
  if (used && value !== used) setUsed(undefined);
  return [value === used, () => setUsed(value)];
}

export function useInvitations(
  { replay, room }: Pick<ConfigProps, 'replay' | 'room'>,
  { lineup, chosen, shown, choose, joinShown }: Situation,
): Invitations {
  const [isReplayUsed, markReplayUsed] = useUsed(replay);
  const [isRoomUsed, markRoomUsed] = useUsed(room);
  const [calledRoom, setCalledRoom] = useState<{ code: string }>();

  const replayGame = useMemo(
    () =>
      typeof replay === 'string' && replay.trim()
        ? gameOrFirst(lineup, gameInReplay(replay))
        : undefined,
    [lineup, replay],
  );
  const roomGame = room ? gameOrFirst(lineup, gameOfRoom(String(room))) : undefined;
  const calledGame = calledRoom && gameOrFirst(lineup, gameOfRoom(String(calledRoom.code)));

  useEffect(() => void (replayGame && choose(replayGame)), [choose, replayGame, replay]);
  useEffect(() => void (roomGame && choose(roomGame)), [choose, roomGame, room]);
  useEffect(() => {
    if (!calledRoom || !calledGame) return;
    if (shown !== calledGame) return choose(calledGame);
    joinShown(calledRoom.code);
    setCalledRoom(undefined);
  }, [choose, joinShown, calledRoom, calledGame, shown]);

  return {
    replay: !isReplayUsed && (!replayGame || replayGame === chosen) ? replay : undefined,
    room: !isRoomUsed && roomGame && roomGame === shown ? room : undefined,
    joinRoom: useCallback((code: string) => setCalledRoom({ code }), []),
    markUsed() {
      markReplayUsed();
      markRoomUsed();
      setCalledRoom(undefined);
    },
  };
}
