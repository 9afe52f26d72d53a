/** What the player's own buttons and keys do. Each asks first if something would be lost. The ref never asks. */
import { CLASSIC } from '../../game/core/rules.js';
import { createTranslator } from '../config/translate.js';
import type { ListedSave } from '../profile/saveSlots.js';
import type { Consent } from './consent.js';
import type { SessionParts } from './parts.js';
import type { Replays } from './replays.js';
import type { Runs } from './runs.js';
import { describeSave, type SaveFacts } from './saveList.js';
import { isAtStake } from './stakes.js';
import { offeredLevel, offeredSave, ownState } from './state.js';

export interface PlayerActions {
  /** From the title screen, in place of the saved game on offer. */
  newGame(level?: number): void;
  /** What the title screen leads with: the saved game, or else the furthest level, or else a new game. */
  takeOffer(): void;
  restart(): void;
  quit(): void;
  /** Calls `act`, which leaves the player's game. It asks only if that game cannot be saved. */
  leaveFor(act: () => void): void;
  /** Removes a saved game, and then calls `next`. */
  removeSave(save: ListedSave, next: () => void): void;
}

export function createPlayerActions(
  { get, embed, saver, modes }: SessionParts,
  consent: Consent,
  session: Pick<Runs, 'restart' | 'restartWith' | 'quit'> &
    Pick<Replays, 'continueSaved' | 'endSaved'>,
): PlayerActions {
  const runAtStake = (): SaveFacts | undefined =>
    modes.get(CLASSIC)?.isTrial ? undefined : saver.atStake();

  /** `action` names the messages `<action>Question` and `<action>Sure`. */
  function confirm(
    action: string,
    loss: string,
    game: SaveFacts | undefined,
    act: () => void,
  ): void {
    const t = createTranslator(get().config.messages);
    embed.confirm({
      text: t(`${action}Question`),
      losses: game ? [t(loss, { game: describeSave(ownState(get()), game) })] : [],
      answers: { [`${action}Sure`]: act },
    });
  }

  const endRun = (action: string, act: () => void): void =>
    confirm(action, 'loss.run', runAtStake(), () => consent.askThen(act));

  function endSave(action: string, save: ListedSave, next: () => void): void {
    const atStake = isAtStake(get().game, save, !save.isTrivial) ? save : undefined;
    confirm(action, 'loss.save', atStake, () => session.endSaved(save, next));
  }

  function newGame(level?: number): void {
    const start = (): void =>
      level ? session.restartWith({ setup: { level } as object }) : session.restart();
    const save = offeredSave(get());
    if (save) endSave('newGame', save, start);
    else consent.askThen(start);
  }

  return {
    newGame,
    takeOffer: () => (offeredSave(get()) ? session.continueSaved() : newGame(offeredLevel(get()))),
    restart: () => (get().status === 'ready' ? newGame() : endRun('restart', session.restart)),
    quit: () => (get().status === 'ready' ? session.quit() : endRun('quit', session.quit)),
    leaveFor: (act) =>
      consent.askThen(() => {
        const run = runAtStake();
        confirm('leave', 'loss.run', run && saver.save() ? run : undefined, act);
      }),
    removeSave: (save, next) => endSave('discard', save, next),
  };
}
