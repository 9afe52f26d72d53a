/** The page's one audio context. Games take turns to use it, so their music never overlaps. */
import { createMixer, type Mixer, type Volumes } from './mixer.js';
import { playSound } from './playSound.js';
import type { Sound } from './synth.js';
import { soundOfStep, stepSeconds, type Tune } from './tune.js';

const SCHEDULE_EVERY_MS = 120;
const SCHEDULE_AHEAD_SECONDS = 0.4;

/** One game's use of the audio output. Only the active channel is heard. */
export interface AudioChannel {
  /** Makes this the active channel, or changes its tune or volumes. */
  activate(tune: Tune | undefined, volumes: Volumes): void;
  /** Goes silent. The music keeps its place. */
  deactivate(): void;
  play(sound: Sound): void;
  /** Call during a user gesture, which is when a browser lets audio start or restart. */
  unlock(): void;
  close(): void;
}

const channels = new Set<AudioChannel>();
let output: { context: AudioContext; mixer: Mixer } | undefined;
let active: AudioChannel | undefined;
let timer: ReturnType<typeof setInterval> | undefined;
let music: { tune: Tune; step: number; time: number } | undefined;

/** Never awaited: while a browser blocks audio, these promises stay pending. */
const ignore = (promise?: Promise<void>): void => void promise?.catch(() => {});

function scheduleMusic(): void {
  if (!music || output?.context.state !== 'running') return;
  const now = output.context.currentTime;
  music.time = Math.max(music.time, now);
  for (; music.time < now + SCHEDULE_AHEAD_SECONDS; music.time += stepSeconds(music.tune)) {
    playSound(output.mixer.music, soundOfStep(music.tune, music.step++), music.time);
  }
}

export function openAudioChannel(): AudioChannel {
  const channel: AudioChannel = {
    activate(tune, volumes) {
      // jsdom, where a site runs its own tests, has no audio.
      if (!globalThis.AudioContext) return;
      if (!output) {
        const context = new AudioContext();
        output = { context, mixer: createMixer(context) };
      } else if (!active) {
        ignore(output.context.resume());
      }
      active = channel;
      if (music && music.tune !== tune) {
        // The last game's notes are scheduled already, and would ring on under the new tune.
        output.mixer.music.disconnect();
        output.mixer.effects.disconnect();
        output.mixer = createMixer(output.context);
      }
      if (music?.tune !== tune) music = tune && { tune, step: 0, time: 0 };
      output.mixer.setVolumes(volumes);
      timer ??= setInterval(scheduleMusic, SCHEDULE_EVERY_MS);
    },
    deactivate() {
      if (active !== channel) return;
      clearInterval(timer);
      active = timer = undefined;
      ignore(output?.context.suspend());
    },
    play(sound) {
      if (active !== channel || output?.context.state !== 'running') return;
      playSound(output.mixer.effects, sound, output.context.currentTime);
    },
    unlock() {
      if (active === channel && output?.context.state !== 'running') {
        ignore(output?.context.resume());
      }
    },
    close() {
      channel.deactivate();
      channels.delete(channel);
      if (channels.size > 0) return;
      ignore(output?.context.close());
      output = music = undefined;
    },
  };
  channels.add(channel);
  return channel;
}
