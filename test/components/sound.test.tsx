import { describe, expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { checkGameProps } from '../../src/components/root/useConfig.js';
import { createMixer } from '../../src/devices/sound/mixer.js';
import { playSound } from '../../src/devices/sound/playSound.js';
import { soundOfStep, stepSeconds } from '../../src/devices/sound/tune.js';
import { GAMES } from '../../src/games.js';
import { resolveSettings } from '../../src/store/config/settings.js';

const DEFINITIONS = await Promise.all(GAMES.map(({ id }) => loadGame(id)));

const RATE = 22_050;
const STEPS_PER_BAR = 8;
/** The faders take a moment to reach their levels. */
const LEAD_SECONDS = 0.2;
const FULL = { muted: false, musicVolume: 1, effectsVolume: 1 };
/** -34 dB of full scale. */
const AUDIBLE = 0.02;
/** Below this the limiter is still nearly straight. */
const UNDISTORTED = 0.6;

/** The samples of a tune's first bars, and of effects that all start with it. */
async function render(levels, { tune, bars = 0, effects = [] }) {
  const steps = bars * STEPS_PER_BAR;
  const ends = effects.flat().map(({ delay = 0, seconds }) => delay + seconds);
  const seconds = LEAD_SECONDS + Math.max(steps && steps * stepSeconds(tune), ...ends);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  const mixer = createMixer(context);
  mixer.setVolumes(levels);
  for (let step = 0; step < steps; step++) {
    playSound(mixer.music, soundOfStep(tune, step), LEAD_SECONDS + step * stepSeconds(tune));
  }
  for (const effect of effects) playSound(mixer.effects, effect, LEAD_SECONDS);
  return (await context.startRendering()).getChannelData(0).subarray(LEAD_SECONDS * RATE);
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const peak = async (levels, score) => peakOf(await render(levels, score));

describe.each(DEFINITIONS)('$id', (game) => {
  const { tune, effects: sounds } = game.sound;
  const usual = resolveSettings(game.id, checkGameProps(game, {}), {});
  const effects = Object.values(sounds);
  const everything = { tune, bars: 1, effects };

  test('its tune is heard in every bar, and is not distorted at full volume', async () => {
    const bars = tune.chords.length;
    const samples = await render(usual, { tune, bars });
    const length = Math.floor(samples.length / bars);
    for (let bar = 0; bar < bars; bar++) {
      expect(peakOf(samples.subarray(bar * length, (bar + 1) * length))).toBeGreaterThan(AUDIBLE);
    }
    expect(await peak(FULL, { tune, bars })).toBeLessThan(UNDISTORTED);
  });

  test.each(Object.keys(sounds))(
    '%s is heard, and is not distorted at full volume',
    async (name) => {
      expect(await peak(usual, { effects: [sounds[name]] })).toBeGreaterThan(AUDIBLE);
      expect(await peak(FULL, { effects: [sounds[name]] })).toBeLessThan(UNDISTORTED);
    },
  );

  test('every effect three times over the tune, at full volume, does not clip', async () => {
    const loudest = await peak(FULL, {
      ...everything,
      effects: [...effects, ...effects, ...effects],
    });
    expect(loudest).toBeGreaterThan(UNDISTORTED);
    expect(loudest).toBeLessThan(0.95);
  });

  test('mute is silent', async () => {
    expect(await peak({ ...FULL, muted: true }, everything)).toBe(0);
  });

  test('each volume silences its own part alone', async () => {
    const [noMusic, noEffects] = [
      { ...FULL, musicVolume: 0 },
      { ...FULL, effectsVolume: 0 },
    ];
    expect(await peak(noMusic, { tune, bars: 1 })).toBe(0);
    expect(await peak(noEffects, { effects })).toBe(0);
    expect(await peak(noMusic, everything)).toBeGreaterThan(AUDIBLE);
    expect(await peak(noEffects, everything)).toBeGreaterThan(AUDIBLE);
  });
});
