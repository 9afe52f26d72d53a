/** One synthesised tone. Pitches are MIDI numbers: 60 is middle C, and 12 more is an octave up. */
export interface Note {
  readonly pitch: number;
  readonly seconds: number;
  readonly wave: OscillatorType;
  readonly gain: number;
  /** How far the pitch slides, in semitones. */
  readonly slide?: number;
  /** Seconds after the sound that it is part of begins. */
  readonly delay?: number;
}

export type Sound = readonly Note[];

/** A square or sawtooth wave sounds far louder than a sine of the same height. */
const loudness = (wave: OscillatorType): number => (/^(sine|tri)/.test(wave) ? 0.3 : 0.09);

export const blip = (
  pitch: number,
  seconds: number,
  wave: OscillatorType = 'triangle',
  slide = 0,
): Sound => [{ pitch, seconds, wave, slide, gain: loudness(wave) }];

/** Notes one after another, `gap` seconds apart. */
export const jingle = (pitches: number[], gap: number, wave: OscillatorType = 'triangle'): Sound =>
  pitches.map((pitch, index) => ({
    pitch,
    wave,
    seconds: gap * 3,
    delay: gap * index,
    gain: loudness(wave),
  }));
