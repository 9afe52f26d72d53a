import { blip, jingle, type Sound } from '../../../../devices/sound/synth.js';
import type { RollABallEvent } from '../../../../game/roll-a-ball/world.js';
import { ROLL_A_BALL_SOUNDS } from '../sounds.js';

export const YARD_SOUNDS: Partial<Record<RollABallEvent['type'], Sound>> = {
  ...ROLL_A_BALL_SOUNDS,
  knock: blip(43, 0.07, 'triangle', -4),
  bumper: blip(67, 0.12, 'square', 9),
  boost: blip(53, 0.3, 'sawtooth', 19),
  fall: blip(77, 0.6, 'sine', -26),
  respawn: jingle([65, 72, 77], 0.04, 'sine'),
  goldenCube: jingle([89, 93, 96, 101], 0.06),
  roundOver: jingle([84, 81, 77, 81], 0.12),
  roundStart: blip(89, 0.25, 'square'),
};
