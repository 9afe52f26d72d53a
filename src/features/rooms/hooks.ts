import { useStore } from 'zustand';
import { useShell } from '../../store/hooks/context.js';
import { accessOf } from './access.js';
import type { RoomState } from './state.js';

type LoadedRooms = NonNullable<ReturnType<typeof accessOf>['rooms']>;

/** Only for components that are shown after the rooms' code has loaded. */
export const useRooms = (): LoadedRooms => accessOf(useShell()).rooms as LoadedRooms;

export const useRoomState = <Value>(selector: (state: RoomState) => Value): Value =>
  useStore(useRooms().store, selector);
