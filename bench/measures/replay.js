import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { arkapong, mazeChase, rollABall } from '../../dist/engine.js';
import { createRecorder, readReplay } from '../../dist/replay.js';
import { HANDS, randomOf } from '../players/hands.js';
import { median, report } from '../report.js';

const RULES = { arkapong, 'maze-chase': mazeChase, 'roll-a-ball': rollABall };
const MINUTE = 3600;
const LIVELY = { aiPaddle: true, curvedPaddles: true, pointsBlocks: true, splitterBlock: true };

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function record(game, setup, ticks, play) {
  const recorder = createRecorder(game, setup);
  while (!recorder.state.over && recorder.state.tick < ticks) recorder.step(play(recorder.state));
  return recorder;
}

/** Whole games of up to three minutes, ten minutes of them in all. Each has its own header. */
function gamesOf(game, hand) {
  const games = [];
  for (let [seed, ticks] = [1, 0]; ticks < 10 * MINUTE; ticks += games.at(-1).state.tick) {
    games.push(record(game, { seed }, 3 * MINUTE, hand(RULES[game], randomOf(seed++))));
  }
  return games;
}

function milliseconds(work) {
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times);
}

/** What `make` leaves on the heap and in buffers, in MB. */
function heldBy(make) {
  const used = () => (collect(), collect(), process.memoryUsage());
  const [before, kept, after] = [used(), make(), used()];
  const grown = after.heapUsed + after.arrayBuffers - before.heapUsed - before.arrayBuffers;
  return kept && Math.max(0, grown) / 1e6;
}

function measureGame(game, device, hand) {
  const games = gamesOf(game, hand);
  const texts = games.map((recorder) => recorder.encode());
  const minutes = games.reduce((sum, { state }) => sum + state.tick, 0) / MINUTE;
  const bytes = Math.round(texts.join('').length / minutes);
  const limit = device === 'keys' ? 1000 : 5000;
  const each = `in games of ${Math.round((60 * minutes) / games.length)} s`;
  report(
    `Replay: ${game} by ${device}`,
    `${bytes} bytes a minute, ${each}`,
    `≤ ${limit}`,
    bytes <= limit,
  );
  const times = Math.round(
    (minutes * 60_000) / milliseconds(() => texts.map((text) => readReplay(text))),
  );
  report(`Verifying it`, `${times}× real time`, '≥ 1000×', times >= 1000);
}

/** Arkapong with a paddle that grows to fill the arena, so that the game lasts. */
function measureLength(minutes) {
  const setup = { seed: 8, options: { ...LIVELY, growBlock: true } };
  const play = () =>
    record('arkapong', setup, minutes * MINUTE, HANDS.arkapong.pointer(arkapong, randomOf(1)));
  const recorder = play();
  const text = recorder.encode();
  const figures = [
    `${(text.length / 1000).toFixed(1)} kB`,
    `${heldBy(play).toFixed(2)} MB while recording`,
    `${milliseconds(() => recorder.encode()).toFixed(0)} ms to encode`,
    `${milliseconds(() => readReplay(text)).toFixed(0)} ms and ${heldBy(() => readReplay(text)).toFixed(2)} MB kept to verify`,
  ];
  report(`${recorder.state.tick / MINUTE} minutes of Arkapong by pointer`, figures.join(', '));
}

function measureRecording() {
  const setup = { seed: 8, options: { ...LIVELY, growBlock: true } };
  const inputs = [];
  // On the steps of the rounding, so that both play the same game.
  record('arkapong', setup, 3 * MINUTE, (state) => {
    inputs.push({ aimY: Math.round(arkapong.autopilot(state).aimY) });
    return inputs.at(-1);
  });
  const bare = milliseconds(() =>
    inputs.reduce((state, input) => arkapong.step(state, input), arkapong.create(setup)),
  );
  const recorded = milliseconds(() =>
    record('arkapong', setup, inputs.length, ({ tick }) => inputs[tick]),
  );
  const extra = (60 * (recorded - bare)) / inputs.length;
  report(
    'A recorded tick against a bare one',
    `${(recorded / bare).toFixed(2)}× (${extra.toFixed(2)} ms a second of play)`,
  );
}

/** In the real viewer, from the call to the drawn frame. */
async function measureSeek({ open }) {
  const setup = { seed: 8, options: { ...LIVELY, growBlock: true } };
  const text = record('arkapong', setup, 10 * MINUTE, arkapong.autopilot).encode();
  const { page } = await open('ours&game=arkapong-as-played&live=1');
  const { load, worst } = await page.evaluate(async (text) => {
    const { watch, viewer } = window.scene;
    const start = performance.now();
    watch(text);
    while (!viewer()) await new Promise(requestAnimationFrame);
    const load = performance.now() - start;
    const times = Array.from({ length: 50 }, (_, step) => {
      const before = performance.now();
      // Just short of a keyframe, which is the most that a seek plays.
      viewer().seek(((step * 37) % 120) * 300 + 299);
      return performance.now() - before;
    });
    return { load, worst: Math.max(...times) };
  }, text);
  await page.close();
  report('Opening ten minutes in the viewer', `${load.toFixed(0)} ms`);
  report('The slowest of 50 seeks in it', `${worst.toFixed(0)} ms`, '< 500 ms', worst < 500);
}

export async function measure(harness) {
  for (const [game, hands] of Object.entries(HANDS)) {
    for (const [device, hand] of Object.entries(hands)) measureGame(game, device, hand);
  }
  [3, 30].forEach(measureLength);
  measureRecording();
  await measureSeek(harness);
}
