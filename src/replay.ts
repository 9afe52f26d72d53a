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
 * Plays a replay of the `expected` game, and trusts no figure in it. It throws an error whose `code`
 * is `damaged`, `newer` or `too-long`, or `mismatch` if the replay is of any other game.
 *
 * @example
 * const { score } = verifyReplay(text, { game: 'arkapong', setup: { seed: 7, difficulty: 'hard' } });
 */
export function verifyReplay<Game extends keyof Games = keyof Games>(
  text: string,
  expected: ExpectedGame<Game, Games[Game]['setup']>,
): VerifiedReplay<Games[Game]> {
  if (!expected)
    throw new TypeError(
      "verifyReplay needs the expected game as its second argument, such as { game: 'arkapong', setup: { seed: 7 } }. To play a replay under any rules, use readReplay.",
    );
  return verify(CATALOG, text, expected) as VerifiedReplay<Games[Game]>;
}

/**
 * Plays any replay, and returns its rules as `game`, `setup` and `commands`. Its player may have chosen
 * those, so check a score with `verifyReplay` instead.
 *
 * @example
 * const { game, setup, score } = readReplay(text);
 */
export function readReplay<Game extends keyof Games = keyof Games>(
  text: string,
): VerifiedReplay<Games[Game]> {
  return verify(CATALOG, text) as VerifiedReplay<Games[Game]>;
}
