import { versus } from '../../../src/game/arkapong/seats.js';
import type { SeatedRules } from '../../../src/game/core/seats.js';
import { hunt } from '../../../src/game/maze-chase/seats.js';
import { classic, party } from '../../../src/game/roll-a-ball/seats.js';
import { setupOf, type RoomSettings } from '../../../src/online/roomProtocol.js';
import { asError } from '../../../src/store/errors.js';
import { Refusal } from '../refusal.js';

/** By game and mode. */
export const ROOM_MODES = new Map<string, SeatedRules>([
  ['arkapong versus', versus],
  ['maze-chase hunt', hunt],
  ['roll-a-ball classic', classic],
  ['roll-a-ball party', party],
]);

/** Throws `bad-request` on an unknown mode, or on settings that its rules refuse. */
export function rulesFor(game: string, settings: RoomSettings): SeatedRules {
  const rules = ROOM_MODES.get(`${game} ${settings.mode}`);
  if (!rules) throw new Refusal('bad-request', `${game} has no rooms for ${settings.mode}.`);
  try {
    rules.engine.create(setupOf(rules, settings, rules.maxSeats, 0));
  } catch (cause) {
    throw new Refusal('bad-request', asError(cause).message);
  }
  return rules;
}
