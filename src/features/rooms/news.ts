/** Reports a room's changes to the host page and the player. */
import { createTranslator, type Translate } from '../../store/config/translate.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { RoomDetail } from '../../store/types.js';
import type { Seat } from '../../online/roomProtocol.js';
import type { Rooms } from './rooms.js';
import { seatOf, type RoomState } from './state.js';

const OUTSIDE = { room: null, seat: null, players: [] };

export const nameOf = ({ id, name }: Seat, seat: number, t: Translate): string =>
  id === null ? t('room.bot') : name || t('room.player', { player: seat + 1 });

function detailOf(state: RoomState): Omit<RoomDetail, 'game'> {
  const { code, lobby, match, problem } = state;
  if (!code || !lobby || problem) return OUTSIDE;
  const seats = (match && lobby.playing) ?? lobby.seats;
  const seat = seatOf(lobby.playing ? state : { ...state, match: undefined });
  const players = seats.map(({ id, name, isReady }) => ({
    name,
    ready: isReady,
    bot: id === null,
  }));
  return { room: code, seat, players };
}

export function reportRoomChanges({ host, store, notify }: GameShell, rooms: Rooms): void {
  let lastEmitted = JSON.stringify(OUTSIDE);
  rooms.store.subscribe((now, before) => {
    const t = createTranslator(store.getState().config.messages);
    now.lobby?.playing?.forEach((player, seat) => {
      const wasAway = before.lobby?.playing?.[seat]?.isAway ?? player.isAway;
      if (!now.match || seat === now.match.seat || player.isAway === wasAway) return;
      const name = nameOf(player, seat, t);
      notify({ text: t(player.isAway ? 'room.standIn' : 'room.isBack', { name }), isUrgent: true });
    });

    const detail = detailOf(now);
    const isMoving = now.stage === 'connecting' || (now.stage === 'joined' && !now.lobby);
    // Emit nothing between two rooms: a site that echoed the null into `room` would cancel the move.
    if (JSON.stringify(detail) === lastEmitted || isMoving) return;
    lastEmitted = JSON.stringify(detail);
    // Deferred, so that a listener sees the shell after its update is complete.
    queueMicrotask(() => host.emit(['onRoomChange', detail]));
  });
}
