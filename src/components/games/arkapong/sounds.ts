import { blip, jingle, type Sound } from '../../../devices/sound/synth.js';
import type { Tune } from '../../../devices/sound/tune.js';
import type { ArkapongEvent } from '../../../game/arkapong/world.js';

export const ARKAPONG_TUNE: Tune = {
  beatsPerMinute: 116,
  key: 60,
  chords: '5304530434251344',
  melody:
    '9.7.9.c. a.9.7... 9.7.4.79 8..6.8.. 9.7.9.c. e.c.a.c. b.9.7.9. 8....... ' +
    'a.a.c.a. b.b.8... 9.b.d.b. c...9... a.8.a.c. e.c.a.9. 8.9.a.b. d...b...',
};

/** Pitched in the tune's key, so that play joins in with the music. */
export const ARKAPONG_SOUNDS: Partial<Record<ArkapongEvent['type'], Sound>> = {
  serve: blip(67, 0.18, 'sine', 12),
  wallHit: blip(55, 0.08, 'triangle'),
  paddleHit: blip(72, 0.12, 'square'),
  blockHit: jingle([84, 91], 0.05),
  paddleGrow: jingle([72, 76, 79], 0.06, 'square'),
  paddleShrink: jingle([79, 76, 72], 0.06, 'square'),
  paddleBite: jingle([50, 43], 0.08, 'sawtooth'),
  split: jingle([79, 86, 79, 88], 0.04),
  windChange: blip(69, 0.6, 'sine', 14),
  ballLost: blip(60, 0.35, 'triangle', -17),
  ballEaten: jingle([55, 48, 52], 0.07, 'sawtooth'),
  muncherWarning: jingle([45, 47, 45, 47], 0.16, 'square'),
  muncherArrival: blip(45, 0.3, 'sawtooth', 12),
  muncherExit: blip(57, 0.3, 'sine', -12),
  lifeLost: jingle([69, 64, 57], 0.13),
  gameOver: jingle([72, 69, 65, 64, 57], 0.2),
};
