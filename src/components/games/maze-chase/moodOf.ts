import { seconds } from '../../../game/core/rules.js';
import { frightLength, hunterGait } from '../../../game/maze-chase/levels.js';
import type { Chaser, World } from '../../../game/maze-chase/world.js';
import type { Mood } from './drawCharacters.js';

const WARNING_TICKS = seconds(2);
/** Two blinks a second, safely under the three that can harm. */
const BLINK_TICKS = seconds(0.25);

/** A frightened bat blinks for the last `warningTicks`. */
export const frightOf = (ticksLeft: number, warningTicks = WARNING_TICKS): Mood =>
  ticksLeft <= warningTicks && Math.floor(ticksLeft / BLINK_TICKS) % 2 === 0
    ? 'blinking'
    : 'frightened';

export function moodOf(world: World, chaser: Chaser): Mood {
  if (chaser.mode === 'caught') return 'caught';
  if (!chaser.isBlue)
    return chaser.role === 'hunter' && hunterGait(world) !== 'chaser' ? 'angry' : 'normal';
  return frightOf(world.frightTicks, Math.min(WARNING_TICKS, frightLength(world) * 0.75));
}
