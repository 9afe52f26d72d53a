import type { Note, Sound } from './synth.js';

/** A loop of music. Notes are steps up a major scale, as base-36 digits: 0 is `key`, 7 its octave. */
export interface Tune {
  readonly beatsPerMinute: number;
  /** The scale's first note, as a MIDI number. */
  readonly key: number;
  /** The root of each bar's chord. */
  readonly chords: string;
  /** Eight half-beats to a bar, `.` for a rest, and a space between bars. */
  readonly melody: string;
}

const STEPS_PER_BAR = 8;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
/** The chord's notes, as steps above its root, in the order that they are plucked. */
const ARPEGGIO = [0, 4, 2, 4];

export const stepSeconds = (tune: Tune): number => 30 / tune.beatsPerMinute;

/** What sounds on one half-beat: a plucked chord, a bass on the beat, and the melody. */
export function soundOfStep(tune: Tune, step: number): Sound {
  const bar = Math.floor(step / STEPS_PER_BAR) % tune.chords.length;
  const place = step % STEPS_PER_BAR;
  const root = parseInt(tune.chords.charAt(bar), 36);
  const lead = parseInt(tune.melody.charAt(bar * (STEPS_PER_BAR + 1) + place), 36);
  const note = (degree: number, steps: number, wave: OscillatorType, gain: number): Note => ({
    pitch: tune.key + 12 * Math.floor(degree / 7) + (MAJOR_SCALE.at(degree % 7) ?? 0),
    seconds: steps * stepSeconds(tune),
    wave,
    gain,
  });

  const notes = [note(root + (ARPEGGIO[place % 4] ?? 0) - 7, 1.6, 'sine', 0.09)];
  if (place % 2 === 0) notes.push(note(root - 14 + (place === 6 ? 4 : 0), 2.4, 'triangle', 0.2));
  if (lead >= 0) notes.push(note(lead, 3.5, 'triangle', 0.15));
  return notes;
}
