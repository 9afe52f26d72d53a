/** Asks the site, and then each plugin, whether a new game may start and with what changes. */
import { checkNumber } from '../../game/core/check.js';
import type { RunVerdict, ShellPlugin } from '../shell/plugin.js';
import type { Shell } from '../shell/shell.js';
import type { StartAnswer } from '../types.js';
import type { GameModel, Run } from './model.js';
import { isFixedMode } from './state.js';

type Hook = NonNullable<ShellPlugin['beforeRun']>;

/** The site's `onBeforeStart`. If it fails, the game does not start and the site hears why. */
function askHost({ id, host, warn }: Shell, game: GameModel, run: Run): ReturnType<Hook> {
  function verdictOf(answer: unknown): RunVerdict {
    const seed = (answer as Exclude<StartAnswer, boolean>)?.seed;
    if (answer === false) return false;
    if (seed === undefined || run.isPinned || isFixedMode(game, run.mode)) return;
    return { setup: { ...run.setup, seed: checkNumber('seed', seed) }, hasHostSeed: true };
  }
  const refuse = (cause: unknown): false => (warn(cause, ''), false);
  try {
    const answer = host.functionOf('onBeforeStart')?.({ game: id, mode: run.mode });
    return (answer as Partial<Promise<unknown>>)?.then
      ? Promise.resolve(answer).then(verdictOf).catch(refuse)
      : verdictOf(answer);
  } catch (cause) {
    return refuse(cause);
  }
}

/** The run to start, or false. Once `isCancelled`, nobody further is asked. */
export function admit(
  shell: Shell,
  game: GameModel,
  planned: Run,
  isCancelled: () => boolean,
): Run | false | Promise<Run | false> {
  const hooks: (Hook | undefined)[] = [
    (_, run) => askHost(shell, game, run),
    ...shell.plugins.getState().map(({ beforeRun }) => beforeRun),
  ];

  function askFrom(index: number, run: Run): ReturnType<typeof admit> {
    if (index === hooks.length) return run;
    const goOn = (verdict: RunVerdict): ReturnType<typeof admit> =>
      verdict !== false &&
      !isCancelled() &&
      askFrom(index + 1, verdict ? { ...run, ...verdict } : run);
    const verdict = hooks[index]?.(game, run);
    return verdict instanceof Promise ? verdict.then(goOn) : goOn(verdict);
  }
  return askFrom(0, planned);
}
