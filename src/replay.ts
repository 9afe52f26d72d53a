/** Records and verifies games, in Node or a browser. It uses no DOM. */
import { CATALOG } from './catalog.js';
import { deflate } from './game/replay/compress.js';
import { encodeReplay } from './game/replay/encode.js';
import { Recording } from './game/replay/recording.js';
import { engineFor, verify } from './game/replay/verify.js';
import type { ExpectedGame, VerifiedReplay } from './game/replay/verify.js';
import type { Games } from './gameTypes.js';

export type { ReplayErrorCode } from './game/replay/replay.js';
export type { VerifiedReplay } from './game/replay/verify.js';

/** Plays a game, and writes it down. */
export interface Recorder<Game extends keyof Games = keyof Games> {
  readonly state: Games[Game]['state'];
  /** Plays a tick. Analogue input is rounded first, so what is recorded is what was played. */
  step(input?: Games[Game]['input']): Games[Game]['state'];
  /** Changes the game between ticks. Throws on a bad command. */
  apply(command: Games[Game]['command']): Games[Game]['state'];
  /** The game so far, as URL-safe text. Throws `too-long` past two hours of play. */
  encode(): string;
}

/**
 * Starts a game to record. Throws an error that names a bad value and what is allowed.
 *
 * @example
 * const recorder = createRecorder('arkapong', { seed: 7 });
 * while (!recorder.state.over) recorder.step({ move: 1 });
 * const text = recorder.encode();
 */
export function createRecorder<Game extends keyof Games>(
  game: Game,
  setup: Games[Game]['setup'] = {},
): Recorder<Game> {
  const found = engineFor(CATALOG, game, setup);
  const recording = new Recording(found.game, found.engine, found.setup);
  return {
    get state() {
      return recording.state;
    },
    step: (input) => recording.step(input),
    apply: (command) => recording.apply(command),
    encode: () => encodeReplay(recording.toReplay(), deflate),
  } as Recorder<Game>;
}

/**
 * Plays a replay, and trusts no figure in it. It throws an error whose `code` is `damaged`, `newer`
 * or `too-long`, or `mismatch` if it is not of the `expected` game. To check a score, always give that.
 *
 * @example
 * const { score } = verifyReplay(text, { game: 'arkapong', setup: { seed: 7, difficulty: 'hard' } });
 */
export function verifyReplay<Game extends keyof Games = keyof Games>(
  text: string,
  expected?: ExpectedGame<Game, Games[Game]['setup']>,
): VerifiedReplay<Games[Game]> {
  return verify(CATALOG, text, expected) as VerifiedReplay<Games[Game]>;
}
