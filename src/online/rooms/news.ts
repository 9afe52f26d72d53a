/** Tells the site and the player of what changes in a room. */
import { createTranslator, type Translate } from '../../store/config/translate.js';
import type { Session } from '../../store/session/session.js';
import type { RoomDetail } from '../../store/types.js';
import type { Seat } from '../roomProtocol.js';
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

export function spreadNews({ site, store, notify }: Session, rooms: Rooms): void {
  let told = JSON.stringify(OUTSIDE);
  rooms.store.subscribe((now, before) => {
    const t = createTranslator(store.getState().config.messages);
    now.lobby?.playing?.forEach((player, seat) => {
      const wasAway = before.lobby?.playing?.[seat]?.isAway ?? player.isAway;
      if (!now.match || seat === now.match.seat || player.isAway === wasAway) return;
      const name = nameOf(player, seat, t);
      notify({ text: t(player.isAway ? 'room.standIn' : 'room.isBack', { name }), isUrgent: true });
    });

    const detail = detailOf(now);
    // On the way from one room to the next, a site that echoed a null would call the move off.
    if (JSON.stringify(detail) === told || store.getState().room?.stage === 'connecting') return;
    told = JSON.stringify(detail);
    // Later, so that a site which acts on it finds the session whole.
    queueMicrotask(() => site.tell(['onRoomChange', detail]));
  });
}
