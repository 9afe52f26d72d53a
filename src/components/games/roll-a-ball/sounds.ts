import { blip, jingle, type Sound } from '../../../devices/sound/synth.js';
import type { Tune } from '../../../devices/sound/tune.js';
import type { RollABallEvent } from '../../../game/roll-a-ball/world.js';

/** A fairground romp. */
export const ROLL_A_BALL_TUNE: Tune = {
  beatsPerMinute: 140,
  key: 65,
  chords: '0030553403153400',
  melody:
    '4.7.79.7 b.9.7... a.a9a.c. b.9.7... 5.7.9.c. b.97..5. 7.a.9.7. 8..4.68. ' +
    '9.b.e.b. c.a.7.a. 8.a.c.a8 9.7.5... a.ca.9a. b.db.8b. e.b.9.b. 7.......',
};

export const ROLL_A_BALL_SOUNDS: Partial<Record<RollABallEvent['type'], Sound>> = {
  cube: jingle([84, 89, 93], 0.05),
  jump: blip(60, 0.16, 'sine', 12),
  bump: blip(53, 0.1, 'triangle', -5),
  wallHit: blip(46, 0.25, 'sawtooth', -7),
  collisionWon: jingle([72, 77], 0.07, 'square'),
  hurry: jingle([89, 84, 89, 84], 0.14, 'square'),
  gameOver: jingle([77, 81, 84, 89, 84, 89], 0.14),
};
