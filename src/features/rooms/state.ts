/** What the screens know of the room. */
import type { RoomProblem } from './problems.js';
import type { Lobby, MatchStart } from '../../online/roomProtocol.js';

export interface RoomState {
  /** Until it is `joined`, the room's screens only lie over the title screen. Undefined offline. */
  readonly stage?: 'entry' | 'connecting' | 'failed' | 'joined';
  /** What the player has typed, for the others to see. It is kept for the visit only. */
  readonly name: string;
  /** Why the player is not in the room. Beside a `match`, that match's result is still on show. */
  readonly problem?: RoomProblem;
  readonly code?: string;
  /** The player's own, among the lobby's seats. */
  readonly id?: string;
  readonly lobby?: Lobby;
  /** The match on show, which may be over. */
  readonly match?: MatchStart;
  /** The round trip, in milliseconds. */
  readonly ping?: number;
  readonly isReconnecting?: boolean;
}

/** The player's seat in the match on show, or else in the next. */
export const seatOf = ({ match, lobby, id }: RoomState): number =>
  match?.seat ?? Math.max(0, lobby?.seats.findIndex((seat) => seat.id === id) ?? 0);
