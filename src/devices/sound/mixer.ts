export interface Volumes {
  readonly muted: boolean;
  /** 0 to 1. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
}

export interface Mixer {
  readonly music: AudioNode;
  readonly effects: AudioNode;
  setVolumes(volumes: Volumes): void;
}

/** A sum this many times full scale is still rounded off rather than cut. */
const HEADROOM = 4;
const CEILING = 0.9;
/** Long enough that a change of level does not click. */
const GLIDE_SECONDS = 0.015;

/** Two faders into a soft limiter, so that no pile of sounds can clip. Silent until it has volumes. */
export function createMixer(context: BaseAudioContext): Mixer {
  const curve = Array.from(
    { length: 257 },
    (_, at) => CEILING * Math.tanh(HEADROOM * (at / 128 - 1)),
  );
  const limiter = new WaveShaperNode(context, { curve });
  limiter.connect(context.destination);
  const music = new GainNode(context, { gain: 0 });
  const effects = new GainNode(context, { gain: 0 });
  music.connect(limiter);
  effects.connect(limiter);

  return {
    music,
    effects,
    setVolumes({ muted, musicVolume, effectsVolume }) {
      // Squared, because the ear hears ratios.
      const glide = ({ gain }: GainNode, volume: number): unknown =>
        gain.setTargetAtTime(
          muted ? 0 : volume ** 2 / HEADROOM,
          context.currentTime,
          GLIDE_SECONDS,
        );
      glide(music, musicVolume);
      glide(effects, effectsVolume);
    },
  };
}
