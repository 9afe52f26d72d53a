/** The ways into a room that need none of the rooms' own code. It is fetched for a site that names a server. */
import { useEffect, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { combineCleanups, type Cleanup } from '../../devices/listen.js';
import { isGameShell } from '../../store/features/feature.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useIsFree, useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { Shell } from '../../store/shell/shell.js';
import { accessOf } from './access.js';
import { ENTRANCE_MESSAGES } from './entranceMessages.js';
import { leaveRoom, withRooms } from './load.js';
import { savedSeatsOf } from './savedSeats.js';

/** A locked seed rules out rooms, since a room picks its own seed. */
function PlayOnline(): ReactNode {
  const shell = useGameShell();
  const [isShown, hasFreeSeed] = [useIsShown('online'), useIsFree('seed')];
  const t = useTranslate();
  if (!accessOf(shell).loadModes || !isShown || !hasFreeSeed) return null;
  return (
    <Button onClick={() => withRooms(shell, (rooms) => rooms.open())}>{t('online.play')}</Button>
  );
}

let hasReturned = false;

/** In the arcade's picker: after a reload, chooses the game in which this tab had a seat. */
function ReturnToRoom(): null {
  const { store, host } = useShell();
  useEffect(() => {
    // Only once per page load, so that a failed rejoin does not keep the player from the picker.
    if (hasReturned) return;
    const seat = savedSeatsOf(store.getState().config)
      .list()
      .find(({ isThisTabs }) => isThisTabs);
    hasReturned = !!seat;
    if (seat) host.emit(['onGameChange', { game: seat.game }]);
  }, [store, host]);
  return null;
}

/** Follows the `room` prop, and after a reload goes back to the seat that this tab had. */
function followRoomProp(shell: GameShell): Cleanup {
  const { store } = shell;
  const join = (code: string, isReturn = false): void =>
    withRooms(shell, (rooms) => rooms.join(code, { isReturn }));

  const { config } = store.getState();
  const seat = savedSeatsOf(config)
    .list()
    .find(({ game, isThisTabs }) => isThisTabs && game === shell.id);
  if (config.room) join(config.room);
  else if (seat) join(seat.code, true);

  return combineCleanups(
    store.subscribe(({ config }, before) => {
      if (config.room === before.config.room) return;
      if (config.room) return join(config.room);
      // A site that echoes `onRoomChange` must not close the screen that says why the room was left.
      const { stage, problem } = accessOf(shell).rooms?.store.getState() ?? {};
      if (stage !== 'entry' && !problem) leaveRoom(shell);
    }),
    () => leaveRoom(shell),
  );
}

/** A game for a `board` has no rooms. */
function WhatRoomsSend(): ReactNode {
  const t = useTranslate();
  return useShellState(({ config }) => !config.board) && <div>{t('online.rooms')}</div>;
}

export function connect(shell: Shell): Cleanup {
  shell.addMessages(ENTRANCE_MESSAGES);
  const slots = { titleButtons: PlayOnline, privacy: WhatRoomsSend, picker: ReturnToRoom };
  const unplug = shell.plug({ feature: 'room basics', slots });
  return isGameShell(shell) ? combineCleanups(unplug, followRoomProp(shell)) : unplug;
}
