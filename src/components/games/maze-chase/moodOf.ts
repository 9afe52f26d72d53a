import { seconds } from '../../../game/core/rules.js';
import { frightLength, hunterGait } from '../../../game/maze-chase/levels.js';
import type { Chaser, World } from '../../../game/maze-chase/world.js';
import type { Mood } from './drawCharacters.js';

const WARNING_TICKS = seconds(2);
/** Two blinks a second, safely under the three that can harm. */
const BLINK_TICKS = seconds(0.25);

export function moodOf(world: World, chaser: Chaser): Mood {
  if (chaser.mode === 'caught') return 'caught';
  if (!chaser.isBlue)
    return chaser.role === 'hunter' && hunterGait(world) !== 'chaser' ? 'angry' : 'normal';
  const isEnding = world.frightTicks <= Math.min(WARNING_TICKS, frightLength(world) * 0.75);
  return isEnding && Math.floor(world.frightTicks / BLINK_TICKS) % 2 === 0
    ? 'blinking'
    : 'frightened';
}
