import { checkChoice, checkFields, refuse } from '../core/check.js';
import {
  firstStateOf,
  type Engine,
  type Engines,
  type EngineTypes,
  type Outcome,
} from '../core/engine.js';
import { CLASSIC, type GameSetup } from '../core/rules.js';
import { bindReplay, decodeReplay } from './decode.js';
import { statesOf } from './play.js';
import { ReplayError, type Replay, type TimedCommand } from './replay.js';

/** The engines of each game, by its id. */
export type Catalog = Readonly<Record<string, Engines>>;

/** The game that a replay must be of. */
export interface ExpectedGame<Game extends string = string, Setup = GameSetup> {
  game: Game;
  /** What is left out must be the default, but a seed that is left out may be any. */
  setup?: Setup;
  /** The types of command that are allowed. None if left out. */
  commands?: readonly string[];
}

/** What playing a replay showed. `score` and `won` are the first seat's. */
export interface VerifiedReplay<T extends EngineTypes = EngineTypes> extends Outcome {
  game: string;
  setup: T['setup'];
  commands: readonly TimedCommand<T>[];
  /** False for a game that was quit or saved. */
  over: boolean;
  ticks: number;
  state: T['state'];
}

const own = <T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

/** Throws on a name that is no game's or mode's. The setup that it returns spells its mode as we do. */
function findEngine(
  catalog: Catalog,
  name: unknown,
  setup: GameSetup,
): { game: string; engine: Engine; setup: GameSetup } {
  const game = checkChoice('game', name, Object.keys(catalog));
  const engines = catalog[game] as Engines;
  const mode = checkChoice('mode', setup?.mode ?? CLASSIC, Object.keys(engines));
  const engine = engines[mode] as Engine;
  return { game, engine, setup: mode === CLASSIC && !setup?.mode ? setup : { ...setup, mode } };
}

/** The engine for a new game. It also throws on a setup that only stored games may have. */
export const engineFor: typeof findEngine = (catalog, name, setup) => {
  const found = findEngine(catalog, name, setup);
  found.engine.create(found.setup);
  return found;
};

const mismatch = (what: string): ReplayError => new ReplayError('mismatch', `The replay ${what}.`);

function checkMatch(catalog: Catalog, replay: Replay, first: object, expected: ExpectedGame): void {
  checkFields('The expected game', expected, ['game', 'setup', 'commands']);
  const { game, engine, setup } = findEngine(catalog, expected.game, expected.setup ?? {});
  const { commands: allowed = [] } = expected;
  if (!Array.isArray(allowed)) refuse('commands', allowed, 'a list of types');
  const { seed = 0 } = replay.setup;
  // By the states that they give, so that a default, or a maze saved another way, is no difference.
  const wanted = firstStateOf(engine, { ...setup, seed: setup.seed ?? seed });

  if (game !== replay.game) throw mismatch(`is of ${replay.game}, not of ${game}`);
  if ((setup.seed ?? seed) !== seed) throw mismatch('has another seed');
  if (JSON.stringify(wanted) !== JSON.stringify(first)) throw mismatch('has another setup');
  const stray = replay.commands.find(({ type }) => !allowed.includes(type));
  if (stray) throw mismatch(`uses the command ${JSON.stringify(stray.type.slice(0, 40))}`);
}

export function verify(catalog: Catalog, text: unknown, expected?: ExpectedGame): VerifiedReplay {
  const decoded = decodeReplay(text);
  const bound = bindReplay(decoded, own(own(catalog, decoded.game), decoded.mode));
  const { replay, engine, first } = bound;
  if (expected !== undefined) checkMatch(catalog, replay, first, expected);

  let state = first;
  for (state of statesOf(bound, first));
  const { game, setup, commands, ticks } = replay;
  return { game, setup, commands, ...engine.outcome(state, 0), over: state.over, ticks, state };
}
