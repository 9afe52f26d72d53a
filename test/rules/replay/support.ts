import { base64urlnopad, utf8 } from '@scure/base';
import { deflateSync } from 'fflate';
import { seal } from '../../../src/game/replay/envelope.js';
import * as engines from '../../../src/engine.js';
import { createRecorder, readReplay, verifyReplay } from '../../../src/replay.js';
import { GAMES } from '../../games.ts';

export const rulesOf = (game) => engines[GAMES.find(({ id }) => id === game).engine];

/** A recorder that the autopilot, or `play`, has played for a while. */
export function recorded(game, setup, ticks, play = rulesOf(game).autopilot) {
  const recorder = createRecorder(game, setup);
  while (!recorder.state.over && recorder.state.tick < ticks) recorder.step(play(recorder.state));
  return recorder;
}

/** Any bytes at all, under a good checksum. */
export const sealed = (bytes, envelope = {}) =>
  seal({
    game: 'maze-chase',
    rules: 1,
    isDeflated: false,
    body: base64urlnopad.encode(bytes),
    ...envelope,
  });

/** A replay as a forger would write it. */
export function forged(header, tracks = [], envelope = {}) {
  const json = utf8.decode(JSON.stringify({ setup: {}, ticks: 0, commands: [], ...header }));
  const bytes = Buffer.concat([json, Uint8Array.of(0), Uint8Array.from(tracks)]);
  return sealed(deflateSync(bytes), { isDeflated: true, ...envelope });
}

/** The code with which a replay is refused, or `accepted`. */
export function verdictOn(text, expected) {
  try {
    if (expected === undefined) readReplay(text);
    else verifyReplay(text, expected);
    return 'accepted';
  } catch (error) {
    return error.code ?? `no code: ${error}`;
  }
}
