/** What the player's own buttons and keys do. Each asks first if something would be lost. The ref never asks. */
import type { Shell } from '../shell/shell.js';
import type { GameModel } from './model.js';
import type { RunChoices } from './runConfig.js';
import { lossQuestion, runAtStake, type RunFacts } from './stakes.js';
import { offeredLevel, offerOf, type GameShellState } from './state.js';

export interface PlayerActions {
  /** From the title screen, in place of anything that is on offer. */
  newGame(level?: number): void;
  /** What the title screen leads with: a feature's offer, or else the furthest level, or else a new game. */
  takeOffer(): void;
  restart(): void;
  quit(): void;
  /** Calls `act`, which leaves the player's game. It asks only if no feature can keep that game. */
  leaveFor(act: () => void): void;
}

interface Commands {
  restart(): void;
  restartWith(choices: RunChoices): void;
  quit(): void;
}

export function createPlayerActions(
  get: () => GameShellState,
  { confirm, plugins, store }: Shell,
  commands: Commands,
  { isTrial }: GameModel,
): PlayerActions {
  const atStake = (): RunFacts | undefined => (isTrial ? undefined : runAtStake(get().local));

  const ask = (action: string, facts: RunFacts | undefined, act: () => void): void =>
    confirm(lossQuestion(get(), { action, loss: 'loss.run', facts }, act));

  /** Each plugin in turn may put a question of its own first. */
  function afterPlugins(act: () => void, [plugin, ...rest] = plugins.getState()): void {
    const next = (): void => afterPlugins(act, rest);
    if (!plugin) act();
    else if (plugin.beforeChoice) plugin.beforeChoice(next);
    else next();
  }

  /** Until a returning player's data has been read, the title has no Continue. A press then waits, and does what the title leads with. */
  function onceRestored(act: () => void): void {
    if (!get().featureLoad?.isAwaited) return act();
    const unsubscribe = store.subscribe(({ featureLoad }) => {
      if (featureLoad?.isAwaited) return;
      unsubscribe();
      if (get().status === 'ready' && !get().loading) takeOffer();
    });
  }

  const endRun = (action: 'restart' | 'quit'): void =>
    ask(action, atStake(), () => afterPlugins(commands[action]));

  function newGame(level?: number): void {
    const start = (): void =>
      level ? commands.restartWith({ setup: { level } as object }) : commands.restart();
    (offerOf(get())?.decline ?? afterPlugins)(start);
  }

  const takeOffer = (): void => (offerOf(get())?.accept ?? (() => newGame(offeredLevel(get()))))();

  return {
    newGame: (level) => onceRestored(() => newGame(level)),
    takeOffer: () => onceRestored(takeOffer),
    restart: () => (get().status === 'ready' ? onceRestored(newGame) : endRun('restart')),
    quit: () => (get().status === 'ready' ? commands.quit() : endRun('quit')),
    leaveFor: (act) =>
      afterPlugins(() => {
        const facts = atStake();
        const isKept = facts && plugins.getState().some((plugin) => plugin.keepRun?.());
        ask('leave', isKept ? undefined : facts, act);
      }),
  };
}

/** What the Restart or Quit button does, or its key. An instant one does not ask first. */
export const leaveAction =
  (
    shell: Commands & { store: { getState(): GameShellState }; player: PlayerActions },
    name: 'restart' | 'quit',
    isInstant = false,
  ) =>
  (): void =>
    (
      shell.store.getState().takeover?.handlerOf?.(name) ?? (isInstant ? shell : shell.player)[name]
    )();
