/** The ways into a room that need none of the rooms' own code. */
import { useEffect, type ReactNode } from 'react';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { savedSeatsOf } from '../../online/rooms/savedSeats.js';
import { useEmbed } from '../../store/hooks/context.js';
import { useIsFree, useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameSession } from '../games/definition.js';
import { leaveRoom, withRooms } from '../rooms/load.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';

/** A contest on a locked seed has no place for a room's own. */
export function PlayOnline(): ReactNode {
  const session = useSession();
  const [isShown, hasFreeSeed] = [useIsShown('online'), useIsFree('seed')];
  const t = useTranslate();
  if (!session.game.modes?.rooms || !isShown || !hasFreeSeed) return null;
  return (
    <Button onClick={() => withRooms(session, (rooms) => rooms.open())}>{t('online.play')}</Button>
  );
}

let hasReturned = false;

/** In the arcade's picker: after a reload, chooses the game in which this tab had a seat. */
export function ReturnToRoom(): null {
  const { store, site } = useEmbed();
  useEffect(() => {
    // Once a page, so that a game which cannot go back does not keep the player from the picker.
    if (hasReturned) return;
    const seat = savedSeatsOf(store.getState().config)
      .list()
      .find(({ isThisTabs }) => isThisTabs);
    hasReturned = !!seat;
    if (seat) site.tell(['onGameChange', { game: seat.game }]);
  }, [store, site]);
  return null;
}

/** Follows the `room` prop, and after a reload goes back to the seat that this tab had. */
export function followRoomProp(session: GameSession): Cleanup {
  const { store } = session;
  const join = (code: string, isReturn = false): void =>
    withRooms(session, (rooms) => rooms.join(code, { isReturn }));

  const { config } = store.getState();
  const seat = savedSeatsOf(config)
    .list()
    .find(({ game, isThisTabs }) => isThisTabs && game === session.id);
  if (config.room) join(config.room);
  else if (seat) join(seat.code, true);

  return combineCleanups(
    store.subscribe(({ config, room }, before) => {
      if (config.room === before.config.room) return;
      if (config.room) join(config.room);
      // A site that echoes `onRoomChange` must not close the screen that says why the room was left.
      else if (room?.stage !== 'failed' && room?.stage !== 'entry' && !room?.isClosed)
        leaveRoom(session);
    }),
    () => leaveRoom(session),
  );
}
