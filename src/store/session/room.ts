/** What a session knows of a room. src/online/rooms has the rest, and is fetched when a player goes online. */

export interface RoomLink {
  /** Until it is `joined`, its screens only lie over the title screen. */
  readonly stage: 'entry' | 'connecting' | 'failed' | 'joined';
  /** The room has gone, and only its last result is still on show. */
  readonly isClosed?: boolean;
  ready(): void;
  leave(): void;
}

export const isInRoom = ({ room }: { room: RoomLink | null }): boolean => room?.stage === 'joined';
