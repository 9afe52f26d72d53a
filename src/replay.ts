/** Records and verifies games, in Node or a browser. It uses no DOM. */
import { CATALOG } from './catalog.js';
import { checkEntries } from './game/core/check.js';
import { checkGameRules } from './game/core/checkDefinition.js';
import type { EngineTypes, GameCommand } from './game/core/engine.js';
import type { GameRules } from './game/core/gameRules.js';
import type { GameSetup, GameState } from './game/core/rules.js';
import { catalogOf, type Catalog } from './game/replay/catalog.js';
import { deflate } from './game/replay/compress.js';
import { encodeReplay } from './game/replay/encode.js';
import { Recording } from './game/replay/recording.js';
import { engineFor, verify } from './game/replay/verify.js';
import type { ExpectedGame, VerifiedReplay } from './game/replay/verify.js';
import type { Games } from './gameTypes.js';

export type { ReplayErrorCode } from './game/replay/replay.js';
export type { VerifiedReplay } from './game/replay/verify.js';

/** The types of a built-in game by its id, or of a site's game by its rules. */
type TypesOf<Game> = Game extends keyof Games
  ? Games[Game]
  : Game extends GameRules<
        infer State extends GameState,
        infer Input,
        infer Setup extends GameSetup,
        infer Command extends GameCommand
      >
    ? { state: State; input: Input; setup: Setup; command: Command }
    : EngineTypes;

/** A built-in game's id, or what `defineRules` returns. */
type AnyGame = keyof Games | GameRules;

/** Plays a game, and records it. */
export interface Recorder<Game extends AnyGame = keyof Games> {
  readonly state: TypesOf<Game>['state'];
  /** Plays a tick. Analogue input is rounded first, so what is recorded is what was played. */
  step(input?: TypesOf<Game>['input']): TypesOf<Game>['state'];
  /** Changes the game between ticks. Throws on a bad command. */
  apply(command: TypesOf<Game>['command']): TypesOf<Game>['state'];
  /** The game so far, as URL-safe text. Throws `too-long` past two hours of play. */
  encode(): string;
}

/** The built-in games and the given ones. A given game replaces a built-in one with its id. */
const catalogWith = (games: readonly GameRules[]): Catalog => ({ ...CATALOG, ...catalogOf(games) });

function lookUp(game: unknown): { id: string; catalog: Catalog } {
  if (typeof game !== 'object' || !game) return { id: game as string, catalog: CATALOG };
  const rules = checkGameRules('game', game);
  return { id: rules.id, catalog: catalogWith([rules]) };
}

/**
 * Starts a game to record, from a built-in game's id or from rules. Throws an error that names a bad
 * value and what is allowed.
 *
 * @example
 * const recorder = createRecorder('arkapong', { seed: 7 });
 * while (!recorder.state.over) recorder.step({ move: 1 });
 * const text = recorder.encode();
 */
export function createRecorder<Game extends AnyGame>(
  game: Game,
  setup: TypesOf<Game>['setup'] = {},
): Recorder<Game> {
  const { id, catalog } = lookUp(game);
  const found = engineFor(catalog, id, setup);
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
 * is `damaged`, `newer` or `too-long`, or `mismatch` if the replay is of any other game. If a site's
 * rules fail, the error's `name` is `RulesError` and its `cause` is what they threw.
 *
 * @example
 * const { score } = verifyReplay(text, { game: 'arkapong', setup: { seed: 7, difficulty: 'hard' } });
 */
export function verifyReplay<Game extends AnyGame = keyof Games>(
  text: string,
  expected: ExpectedGame<Game, TypesOf<Game>['setup']>,
): VerifiedReplay<TypesOf<Game>> {
  if (!expected)
    throw new TypeError(
      "verifyReplay needs the expected game as its second argument, such as { game: 'arkapong', setup: { seed: 7 } }. To play a replay under any rules, use readReplay.",
    );
  checkEntries('The expected game', expected);
  const { id, catalog } = lookUp(expected.game);
  return verify(catalog, text, { ...expected, game: id }) as VerifiedReplay<TypesOf<Game>>;
}

/**
 * Plays any replay of a built-in game or of `games`, and returns its rules as `game`, `version`, `setup`
 * and `commands`. Its player may have chosen those, so check a score with `verifyReplay` instead.
 *
 * @example
 * const { game, setup, score } = readReplay(text, [snakeRules]);
 */
export function readReplay<Game extends AnyGame = keyof Games>(
  text: string,
  games?: Exclude<Game, string> | readonly Exclude<Game, string>[],
): VerifiedReplay<TypesOf<Game>> {
  const given = [games ?? []].flat().map((each, index) => checkGameRules(`games[${index}]`, each));
  return verify(catalogWith(given), text) as VerifiedReplay<TypesOf<Game>>;
}
