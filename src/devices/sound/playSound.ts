import type { Sound } from './synth.js';

const ATTACK_SECONDS = 0.006;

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
