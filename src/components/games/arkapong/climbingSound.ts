import { jingle, type Sound } from '../../../devices/sound/synth.js';

/** A pentatonic scale, which suits every tune, with a step for each multiplier. */
const SCALE = [72, 74, 76, 79, 81, 84, 86, 88];

/** The sound of a scoring hit. Its pitch climbs with the multiplier. */
export function climbingSound(multiplier: number): Sound {
  const pitch = SCALE[multiplier - 1] as number;
  return jingle([pitch, pitch + 7], 0.045);
}
