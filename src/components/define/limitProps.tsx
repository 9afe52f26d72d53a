/** The `lives` and `seconds` props, for a game whose rules take them. */
import type { ReactNode } from 'react';
import { LIMIT_FIELDS } from '../../game/core/limits.js';
import { CLASSIC, seconds, TICKS_PER_SECOND, type Limits } from '../../game/core/rules.js';
import { clockText } from '../../store/config/formats.js';
import { useSummary } from '../../store/hooks/context.js';
import type { GameTypes } from '../../store/session/model.js';
import type { GameApi, GameDefinition } from '../definition.js';
import { Stat } from '../parts/stats.js';

/** Whether a mode can be given that limit. One that cannot plays as usual. */
type Takes = (mode: string, limit: keyof Limits) => boolean;

export const LIMIT_MESSAGES = { timeLeft: 'Time', timeUp: 'Time is up' };

const HURRY_SECONDS = 10;

function Clock(): ReactNode {
  const left = useSummary((summary) => summary.secondsLeft);
  if (left === undefined) return null;
  return (
    <Stat name="timeLeft">
      <span data-akp-color={left <= HURRY_SECONDS ? 'red' : undefined}>
        {clockText(seconds(left))}
      </span>
    </Stat>
  );
}

/** Shows a mode's clock, and keeps a game with limits out of the usual table, stars and medals. */
function limitedMode<T extends GameTypes>(game: GameDefinition<T>): GameDefinition<T> {
  const { view, text, scoring } = game;
  const { Info } = view.components;
  return {
    ...game,
    view: {
      ...view,
      summarize(state, seat) {
        const summary = view.summarize(state, seat);
        const { limits, ticksLeft = 0 } = state;
        if (!limits) return summary;
        const secondsLeft = limits.seconds && Math.ceil(ticksLeft / TICKS_PER_SECOND);
        return { ...summary, secondsLeft, startLives: limits.lives };
      },
      components: {
        ...view.components,
        Info: () => (
          <>
            <Info />
            <Clock />
          </>
        ),
      },
    },
    text: {
      ...text,
      messages: { ...LIMIT_MESSAGES, ...text.messages },
      verdict(summary, t, run) {
        const own = text.verdict?.(summary, t, run) ?? { text: t('gameOver') };
        return summary.secondsLeft === 0 && !own.isWin ? { text: t('timeUp') } : own;
      },
    },
    scoring: {
      ...scoring,
      variant: (state) =>
        [scoring.variant?.(state), ...Object.entries(state.limits ?? {}).flat()]
          .filter(Boolean)
          .join('-'),
      awards: (event, run, state) => (!state.limits && scoring.awards?.(event, run, state)) || [],
    },
  };
}

function limitedApi<T extends GameTypes>(
  api: GameApi<T>,
  modes: readonly string[],
  takes: Takes,
): GameApi<T> {
  const limitsFor = (mode: string, props: Limits): Limits =>
    Object.fromEntries(
      LIMIT_FIELDS.filter((name) => (props[name] ?? null) !== null && takes(mode, name)).map(
        (name) => [name, props[name]],
      ),
    );
  const reading =
    (read: GameApi<T>['readSetup']) =>
    (props: object): T['setup'] => ({ ...read(props), ...limitsFor(CLASSIC, props) });
  return {
    ...api,
    readSetup: reading(api.readSetup),
    element: api.element && { ...api.element, readSetup: reading(api.element.readSetup) },
    readModeSetups(props, classic) {
      const setups = { ...api.readModeSetups?.(props, classic) };
      for (const mode of modes) {
        const limits = limitsFor(mode, props);
        if (Object.keys(limits).length > 0) setups[mode] = { ...setups[mode], ...limits };
      }
      return setups;
    },
  };
}

export function withLimitProps<T extends GameTypes>(
  game: GameDefinition<T>,
  takes: Takes,
): GameDefinition<T> {
  const loaders = Object.entries(game.modes?.loaders ?? {});
  const names = loaders.map(([name]) => name);
  return {
    ...limitedMode(game),
    api: limitedApi(game.api, names, takes),
    modes: {
      ...game.modes,
      loaders: Object.fromEntries(
        loaders.map(([name, load]) => [name, async () => limitedMode(await load())]),
      ),
    },
  };
}
