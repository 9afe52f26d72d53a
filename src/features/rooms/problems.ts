/** Why a player is not in a room. */
import { CloseCode } from '@colyseus/sdk';
import { ServerRefusal } from '../../online/api.js';
import type { ErrorCode } from '../../online/protocol.js';
import { CLOSE_CODES } from '../../online/roomProtocol.js';

/** Each is also the end of its message's name. */
export type RoomProblem =
  | 'badCode'
  | 'noRoom'
  | 'full'
  | 'otherGame'
  | 'otherRules'
  | 'busy'
  | 'down'
  | 'lost'
  | 'removed'
  | 'elsewhere'
  | 'idle'
  | 'shutdown';

const REFUSALS: Partial<Record<ErrorCode, RoomProblem>> = {
  'not-found': 'noRoom',
  'room-full': 'full',
  'other-game': 'otherGame',
  'other-rules': 'otherRules',
  'rate-limited': 'busy',
  busy: 'busy',
  forbidden: 'removed',
};

/** By the code with which the server closed the socket. Any other is a drop. */
export const CLOSINGS: Partial<Record<number, RoomProblem>> = {
  [CLOSE_CODES.removed]: 'removed',
  [CLOSE_CODES.idle]: 'idle',
  [CloseCode.SERVER_SHUTDOWN]: 'shutdown',
};

export const problemOf = (error: unknown): RoomProblem =>
  (error instanceof ServerRefusal && REFUSALS[error.code]) || 'down';

const PASSING: readonly RoomProblem[] = ['full', 'busy', 'down', 'lost', 'elsewhere'];

/** Whether a retry is likely to work. */
export const mayPass = (problem: RoomProblem): boolean => PASSING.includes(problem);
