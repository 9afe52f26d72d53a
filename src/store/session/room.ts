/** What a session knows of a room. src/online/rooms has the rest, and is fetched when a player goes online. */

export interface RoomLink {
  /** Until it is `joined`, its screens only lie over the title screen. */
  readonly stage: 'entry' | 'connecting' | 'failed' | 'joined';
  ready(): void;
  leave(): void;
}

export const isInRoom = ({ room }: { room: RoomLink | null }): boolean => room?.stage === 'joined';
