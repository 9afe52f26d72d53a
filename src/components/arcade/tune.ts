import type { Tune } from '../../devices/sound/tune.js';

/** It plays on through the picker and every game, in place of their own. */
export const ARCADE_TUNE: Tune = {
  beatsPerMinute: 122,
  key: 60,
  chords: '0534053414253344',
  melody:
    '7.9.b.9. c.b.9... a.c.e.c. b...8... 7.9.b.e. c.e.g.e. c.a.7.a. 8...b... ' +
    'a.8.5.8. b.8.6.8. b.9.6.9. c...9.7. a.c.a.7. a.c.e... d.b.8.b. d...b.8.',
};
