import { blip, jingle, type Sound } from '../../../../devices/sound/synth.js';
import type { Tune } from '../../../../devices/sound/tune.js';
import type { ArkapongEvent } from '../../../../game/arkapong/world.js';

/** One for each world, all in the key of the sounds. */
export const WORLD_TUNES: readonly Tune[] = [
  {
    beatsPerMinute: 108,
    key: 60,
    chords: '03040540',
    melody: '7.9.b.9. a.c.a... 9.b.e.b. 8..9b... 7.9.b.e. c.b.9.7. 8.9.8.6. 7...4...',
  },
  {
    beatsPerMinute: 120,
    key: 60,
    chords: '11411534',
    melody: '8.8.1.8. a.8.1... b.b.4.b. 8.5.8... 8.8.1.a. c.9.5.9. a.7.3.7. 6.8.4...',
  },
  {
    beatsPerMinute: 132,
    key: 60,
    chords: '23212352',
    melody: '9.a.9.6. a..7a.c. b.a.9... 8.5.8.a. 9.a.9.d. c..ac.e. c.b.9.7. 9...2...',
  },
  {
    beatsPerMinute: 96,
    key: 60,
    chords: '43041340',
    melody: '4..8b..8 7..ac..a 9..7b..9 8...b... a..8c..a e..ca..7 8..bd..b e...7...',
  },
  {
    beatsPerMinute: 112,
    key: 60,
    chords: '33055344',
    melody: 'a...d.e. h...e... g.e.b... c...9.c. e...g.e. d.c.a... b.d.f... i...f.d.',
  },
];

export const CAMPAIGN_SOUNDS: Partial<Record<ArkapongEvent['type'], Sound>> = {
  brickCrack: blip(64, 0.07, 'square', -3),
  steelHit: jingle([96, 89], 0.02, 'square'),
  explosion: blip(43, 0.3, 'sawtooth', -14),
  portal: blip(67, 0.2, 'sine', 24),
  capsule: jingle([72, 76, 79, 84], 0.045, 'square'),
  badCapsule: jingle([60, 56, 50], 0.07, 'sawtooth'),
  shot: blip(91, 0.1, 'sawtooth', -19),
  shieldHit: blip(55, 0.35, 'sine', 19),
  seeker: jingle([88, 91, 96], 0.05, 'sine'),
  recall: blip(84, 0.2, 'sine', -12),
  bossHit: blip(48, 0.14, 'square', -5),
  bossWeakHit: jingle([55, 67, 79], 0.05, 'sawtooth'),
  bossWindUp: blip(40, 0.9, 'sawtooth', 12),
  bossSpit: blip(62, 0.15, 'square', -14),
  bossDown: jingle([60, 55, 50, 45, 40, 36], 0.09, 'sawtooth'),
  levelClear: jingle([72, 76, 79, 84, 79, 84, 88], 0.11),
};
