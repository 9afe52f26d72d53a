/** The page's one audio output. Games take turns at it, so their music can never overlap. */
import { createMixer, type Levels, type Mixer } from './mixer.js';
import { playSound, type Sound } from './synth.js';
import { soundOfStep, stepSeconds, type Tune } from './tune.js';

const SCHEDULE_EVERY_MS = 120;
const SCHEDULE_AHEAD_SECONDS = 0.4;

/** One game's use of the speaker. */
export interface Voice {
  /** Takes the speaker, or changes its tune or levels. */
  sing(tune: Tune, levels: Levels): void;
  /** Falls silent. The music keeps its place. */
  hush(): void;
  play(sound: Sound): void;
  /** Call in a gesture: it is when a browser lets sound start, or start again. */
  wake(): void;
  leave(): void;
}

const voices = new Set<Voice>();
let output: { context: AudioContext; mixer: Mixer } | undefined;
let singer: Voice | undefined;
let timer: ReturnType<typeof setInterval> | undefined;
let music: { tune: Tune; step: number; time: number } | undefined;

/** Never awaited: while a browser withholds sound, these promises stay pending. */
const ignore = (promise?: Promise<void>): void => void promise?.catch(() => {});

function scheduleMusic(): void {
  if (!music || output?.context.state !== 'running') return;
  const now = output.context.currentTime;
  music.time = Math.max(music.time, now);
  for (; music.time < now + SCHEDULE_AHEAD_SECONDS; music.time += stepSeconds(music.tune)) {
    playSound(output.mixer.music, soundOfStep(music.tune, music.step++), music.time);
  }
}

export function joinSpeaker(): Voice {
  const voice: Voice = {
    sing(tune, levels) {
      // jsdom, where a site runs its own tests, has no audio.
      if (!globalThis.AudioContext) return;
      if (!output) {
        const context = new AudioContext();
        output = { context, mixer: createMixer(context) };
      } else if (!singer) {
        ignore(output.context.resume());
      }
      singer = voice;
      if (music && music.tune !== tune) {
        // The last game's notes are scheduled already, and would ring on under the new tune.
        output.mixer.music.disconnect();
        output.mixer.effects.disconnect();
        output.mixer = createMixer(output.context);
      }
      if (music?.tune !== tune) music = { tune, step: 0, time: 0 };
      output.mixer.setLevels(levels);
      timer ??= setInterval(scheduleMusic, SCHEDULE_EVERY_MS);
    },
    hush() {
      if (singer !== voice) return;
      clearInterval(timer);
      singer = timer = undefined;
      ignore(output?.context.suspend());
    },
    play(sound) {
      if (singer !== voice || output?.context.state !== 'running') return;
      playSound(output.mixer.effects, sound, output.context.currentTime);
    },
    wake() {
      if (singer === voice && output?.context.state !== 'running') ignore(output?.context.resume());
    },
    leave() {
      voice.hush();
      voices.delete(voice);
      if (voices.size > 0) return;
      ignore(output?.context.close());
      output = music = undefined;
    },
  };
  voices.add(voice);
  return voice;
}
