/** The setup's `lives` and `seconds`, which any solo game can be given. Without them a game is unchanged. */
import { checkWholeNumber, refuse } from './check.js';
import type { Engine } from './engine.js';
import { seconds, type GameSetup, type GameState } from './rules.js';

export const LIMIT_FIELDS = ['lives', 'seconds'] as const;

const MAX_LIVES = 99;
/** The length of the longest replay. */
const MAX_SECONDS = 7200;

type LimitedState = GameState & { readonly lives?: number };

/** Adds the limits to a mode's rules. A field that is in `ownFields` is left to them. */
export function withLimits<Rules extends Engine>(
  given: Rules,
  ownFields: readonly string[] = [],
): Rules {
  const rules = given as Engine;

  const limited =
    (create: Engine['create']) =>
    (setup: GameSetup = {}): LimitedState => {
      const names = LIMIT_FIELDS.filter(
        (name) => setup?.[name] !== undefined && !ownFields.includes(name),
      );
      if (names.length === 0) return create(setup);
      const rest = Object.entries(setup).filter(([field]) => !names.some((name) => name === field));
      let state: LimitedState = create(Object.fromEntries(rest));
      const isSolo = !rules.outcome(state, 0).scores;
      for (const name of names.filter((each) => setup[each] !== null)) {
        const isLives = name === 'lives';
        if (!isSolo || (isLives ? state.lives === undefined : state.ticksLeft !== undefined))
          refuse(name, setup[name], 'left out in this mode');
        const value = checkWholeNumber(name, setup[name], 1, isLives ? MAX_LIVES : MAX_SECONDS);
        const start = isLives ? { lives: value } : { ticksLeft: seconds(value) };
        state = { ...state, ...start, limits: { ...state.limits, [name]: value } };
      }
      return state;
    };

  function step(before: GameState, input?: unknown): GameState {
    const next = rules.step(before, input);
    const { limits } = before;
    if (!limits || before.over) return next;
    // Added again, since a site's `step` may build its state afresh.
    if (!limits.seconds) return { ...next, limits };
    const ticksLeft = seconds(limits.seconds) - next.tick;
    const isTimeUp = ticksLeft <= 0 && !next.over;
    const end = isTimeUp && { over: true, events: [...(next.events ?? []), { type: 'gameOver' }] };
    return { ...next, limits, ticksLeft: Math.max(0, ticksLeft), ...end };
  }

  return {
    ...given,
    step,
    create: limited(rules.create),
    ...(rules.recreate && { recreate: limited(rules.recreate) }),
  };
}
