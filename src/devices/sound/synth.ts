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

const ATTACK_SECONDS = 0.006;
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

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export function playSound(output: AudioNode, sound: Sound, time: number): void {
  const { context } = output;
  for (const { pitch, seconds, wave, gain, slide = 0, delay = 0 } of sound) {
    const start = time + delay;
    const end = start + seconds;
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(hertz(pitch), start);
    oscillator.frequency.exponentialRampToValueAtTime(hertz(pitch + slide), end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + ATTACK_SECONDS);
    envelope.gain.exponentialRampToValueAtTime(gain / 100, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
