import { memoizeWeakly } from '../../store/memoize.js';
import type { Shell } from '../../store/shell/shell.js';
import type { RoomModeDefinition } from './definition.js';
import type { Rooms } from './rooms.js';

export type RoomDefinitions = Readonly<Record<string, RoomModeDefinition>>;

/** A shell's room state that exists before the rooms' code has loaded. */
interface RoomAccess {
  /** Left out for a game that has no rooms. */
  loadModes?(): Promise<RoomDefinitions>;
  rooms?: Rooms & { readonly definitions: RoomDefinitions };
  /** What to do once the rooms' code has loaded. A later request replaces it. */
  pending?(rooms: Rooms): void;
}

export const accessOf = /* @__PURE__ */ memoizeWeakly<Shell, RoomAccess>(() => ({}));
