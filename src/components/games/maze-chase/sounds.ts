import { blip, jingle, type Sound } from '../../../devices/sound/synth.js';
import type { Tune } from '../../../devices/sound/tune.js';
import type { MazeChaseEvent } from '../../../game/maze-chase/world.js';

/** A tiptoe through a garden at night. */
export const MAZE_CHASE_TUNE: Tune = {
  beatsPerMinute: 132,
  key: 62,
  chords: '1414351535041451',
  melody:
    '8.a.c.a8 b.8...6. 8.a.c.ef d.b..... a.c.e.ca c.9...7. 8.a.8.a. 9....... ' +
    'c.ca7.a. c.c97.9. b.b97.9b d...b... f.c.a.c. d.b.8.b. c.9.7.9. 8.......',
};

export const MAZE_CHASE_SOUNDS: Partial<Record<MazeChaseEvent['type'], Sound>> = {
  go: jingle([74, 81], 0.07),
  dot: [{ pitch: 86, seconds: 0.07, wave: 'sine', gain: 0.12, slide: 2 }],
  pellet: jingle([74, 78, 81, 86, 90], 0.05),
  chaserCaught: blip(69, 0.25, 'square', 19),
  bonusShown: jingle([93, 98], 0.09, 'sine'),
  bonus: jingle([81, 85, 88, 93], 0.06),
  extraLife: jingle([86, 90, 86, 93, 98], 0.09),
  lifeLost: jingle([78, 74, 71, 66, 64], 0.2, 'sine'),
  levelClear: jingle([74, 78, 81, 78, 83, 86], 0.13),
  victory: jingle([74, 74, 81, 81, 83, 85, 86, 90], 0.16),
  gameOver: jingle([71, 67, 66, 59], 0.25),
};
