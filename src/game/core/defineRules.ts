/** Turns a definition into rules that can be played, recorded and verified. */
import { buttonCodec, buttonsOf, type Buttons } from './buttons.js';
import { checkBoolean, checkChoice, checkEntries, checkNumber, refuse } from './check.js';
import { checkDefinition } from './checkDefinition.js';
import { firstStateOf, type GameCommand } from './engine.js';
import type { CheckedSetup, GameRules, LaterState, RulesDefinition } from './gameRules.js';
import { withLimits } from './limits.js';
import { checkSetup, CLASSIC, type GameSetup, type GameState } from './rules.js';
import { RulesError } from './rulesError.js';
import { inPlaceOf, type Step } from './step.js';

type ScoredState = GameState & { score: number; won?: boolean };

/** Runs on every tick, so it reads only the shared fields. */
function checkState({ outcome }: RulesDefinition, state: GameState, tick: number): GameState {
  const isPromise = state instanceof Promise;
  // An async function's rejection would otherwise be unhandled, which ends a Node process.
  if (isPromise) state.catch(() => {});
  if (typeof state !== 'object' || !state || isPromise)
    refuse('What it returns', state, 'a state, such as { tick, over, score }');
  if (state.tick !== tick) refuse('tick', state.tick, tick ? `${tick}, one more than before` : '0');
  checkBoolean('over', state.over);
  if (!outcome) checkNumber('score', (state as ScoredState).score);
  if (state.events !== undefined && !Array.isArray(state.events))
    refuse('events', state.events, 'a list');
  return state;
}

function checkedCreate(
  definition: RulesDefinition,
  mode: string,
  create: RulesDefinition['create'],
): GameRules['create'] {
  const { id, setupFields = [] } = definition;
  return (given = {}) => {
    const { seed, difficulty } = checkSetup(given, setupFields, mode);
    const setup: CheckedSetup = { ...given, seed, difficulty, mode };
    if (mode === CLASSIC) delete setup.mode;
    let hasReturned = false;
    try {
      const state = create(setup);
      hasReturned = true;
      return checkState(definition, state, 0);
    } catch (cause) {
      // Throwing is how `create` refuses a value of one of its own fields.
      const isRefusal = !hasReturned && setupFields.some((field) => field in given);
      throw isRefusal ? cause : new RulesError(id, 'create', cause);
    }
  };
}

function checkedStep(definition: RulesDefinition, actions: readonly string[]): GameRules['step'] {
  const { id, step, codec } = definition;
  return (state, input) => {
    if (state.over) return state;
    const { tick } = state;
    const whole = codec ? (input ?? {}) : buttonsOf(actions, input as Buttons);
    try {
      const next = step(state, whole as Buttons);
      if (next === state)
        throw new Error('It must return a new state, and not the one that it was given.');
      return checkState(definition, next, tick + 1);
    } catch (cause) {
      throw new RulesError(id, `step at tick ${tick}`, cause);
    }
  };
}

function scoreAndWon(state: GameState): ReturnType<GameRules['outcome']> {
  const { score, won } = state as ScoredState;
  return { score, won: won === true };
}

/** The rules of one mode alone. */
function rulesOfMode(definition: RulesDefinition, mode: string, older: GameRules[]): GameRules {
  const { id, version, codec, autopilot, apply, outcome, create, recreate } = definition;
  // A copy, since the order of the actions is the order of a replay's bits.
  const actions = Object.freeze([...definition.actions]);
  const rules: GameRules = {
    ...{ id, version, actions, older, modes: {} },
    hasAutopilot: !!autopilot,
    codec: codec ?? buttonCodec(actions),
    create: checkedCreate(definition, mode, create),
    ...(recreate && { recreate: checkedCreate(definition, mode, recreate) }),
    step: checkedStep(definition, actions),
    autopilot: autopilot ?? (() => (codec ? {} : buttonsOf(actions))),
    apply: apply ?? ((_, command) => refuse('A command', command, `left out: ${id} has none`)),
    outcome: outcome ?? scoreAndWon,
  };
  const limited = withLimits(rules, definition.setupFields);
  const [step, { inPlace }] = [limited.step as Step, definition.step as Step];
  if (inPlace) step.inPlace = (state, input) => (state.limits ? step : inPlace)(state, input);
  return limited;
}

/** The classic mode's rules, which also pass a setup or a state of another mode on to that mode. */
function withModes(classic: GameRules, modes: GameRules['modes']): GameRules {
  const all = new Map([[CLASSIC, classic], ...Object.entries(modes)]);
  const rulesOf = ({ mode = CLASSIC }: GameState): GameRules => all.get(mode) ?? classic;

  function start(setup: GameSetup | undefined, isStored: boolean): GameState {
    const mode = checkChoice('mode', setup?.mode ?? CLASSIC, [...all.keys()]);
    const rules = all.get(mode) as GameRules;
    const state = isStored ? firstStateOf(rules, setup ?? {}) : rules.create(setup);
    if (rulesOf(state) === rules) return state;
    return refuse('The state’s mode', state.mode, `"${mode}", so that step can find its rules`);
  }

  const step: Step = (state, input) => rulesOf(state).step(state, input);
  step.inPlace = (state, input) => inPlaceOf(rulesOf(state).step)(state, input);

  return {
    ...classic,
    modes,
    create: (setup) => start(setup, false),
    recreate: (setup) => start(setup, true),
    step,
    autopilot: (state) => rulesOf(state).autopilot(state),
    apply: (state, command) => rulesOf(state).apply(state, command),
    outcome: (state, seat) => rulesOf(state).outcome(state, seat),
  };
}

/** One of each version below `version`, from `listed` and from what those keep in turn. */
function versionsBelow(version: number, listed: readonly GameRules[]): GameRules[] {
  const all = [...listed, ...listed.flatMap(({ older }) => older)];
  const isFirst = (rules: GameRules, index: number): boolean =>
    all.findIndex((other) => other.version === rules.version) === index;
  return all.filter((rules, index) => rules.version < version && isFirst(rules, index));
}

function build(definition: RulesDefinition): GameRules {
  checkDefinition(definition);
  const { id, version, actions } = definition;
  const older = (definition.older ?? []) as GameRules[];
  const classic = rulesOfMode(definition, CLASSIC, versionsBelow(version, older));
  const modes = checkEntries('modes', definition.modes ?? {}).map(([name, given]) => {
    const fields = Object.fromEntries(checkEntries(name, given));
    const mode = { id, version, actions, ...fields } as RulesDefinition;
    const earlier = older.flatMap(({ modes }) => (Object.hasOwn(modes, name) ? modes[name] : []));
    const kept = versionsBelow(mode.version, earlier as GameRules[]);
    return [name, rulesOfMode(mode, name, kept)] as const;
  });
  return modes.length > 0 ? withModes(classic, Object.fromEntries(modes)) : classic;
}

/**
 * Makes a game's rules from pure functions. Throws an error that names a bad field and what is allowed.
 *
 * @example
 * const rules = defineRules({
 *   id: 'clicker',
 *   version: 1,
 *   actions: ['fire'],
 *   create: () => ({ tick: 0, over: false, score: 0 }),
 *   step: ({ tick, score }, { fire }) => ({ tick: tick + 1, over: tick >= 599, score: score + Number(fire) }),
 * });
 */
export function defineRules<
  State extends GameState,
  const Action extends string,
  Input extends object = Record<Action, boolean>,
  Own extends object = object,
  Command extends GameCommand = never,
>(
  definition: RulesDefinition<State, Action, Input, Own, Command>,
): GameRules<LaterState<State>, Partial<Input>, GameSetup & Partial<Own>, Command> {
  return build(definition as never) as never;
}
