import { useStore } from 'zustand';
import type { Rooms } from '../../online/rooms/rooms.js';
import type { RoomState } from '../../online/rooms/state.js';
import { useEmbed } from '../../store/hooks/context.js';
import type { Embed } from '../../store/session/embed.js';
import type { RoomModeDefinition } from '../games/definition.js';

export interface SessionRooms extends Rooms {
  readonly definitions: Readonly<Record<string, RoomModeDefinition>>;
}

export const roomsBySession = new WeakMap<Embed, SessionRooms>();

/** Only for what is shown while the session has a room. */
export const useRooms = (): SessionRooms => roomsBySession.get(useEmbed()) as SessionRooms;

export const useRoomState = <Value>(selector: (state: RoomState) => Value): Value =>
  useStore(useRooms().store, selector);
