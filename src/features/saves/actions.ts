/** What a player can do with saved games. The code that opens one is fetched then. */
import { createTranslator } from '../../store/config/translate.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { Task } from '../../store/session/loader.js';
import { isAtStake, lossQuestion } from '../../store/session/stakes.js';
import { isUnderWay } from '../../store/session/state.js';
import { isUnplayable } from './saveList.js';
import { saverOf, type SaveProblem } from './saver.js';
import type { ListedSave } from './saveSlots.js';

const loadResume = (): Promise<typeof import('./resume.js')> => import('./resume.js');

const openSave = (shell: GameShell, run: Task['run']): void =>
  shell.loader.load({
    subject: 'save',
    run,
    explain: (error) => (isUnplayable(error) ? 'saveUnreadable' : undefined),
  });

/** Saves the game and shows the title screen, or else says why not. It enters no score. */
export function saveAndQuit(shell: GameShell): SaveProblem | undefined {
  const saver = saverOf(shell);
  const problem = saver.keep();
  saver.store.setState({ problem });
  // A game that has gone on in another tab has given way to the title screen already.
  if (!problem && isUnderWay(shell.local.state))
    shell.runs.showTitle(createTranslator(shell.store.getState().config.messages)('gameSaved'));
  return problem;
}

/** The latest, if none is given. */
export function continueSaved(shell: GameShell, save = saverOf(shell).store.getState().save): void {
  if (!save) return;
  shell.player.leaveFor(() =>
    openSave(shell, async (job) => (await loadResume()).continueSave(shell, job, save)),
  );
}

/** Asks, enters a saved game's score and removes it, and then calls `next`. */
export function giveUpSave(
  shell: GameShell,
  action: 'newGame' | 'discard',
  save: ListedSave,
  next: () => void,
): void {
  const state = shell.store.getState();
  const facts = isAtStake(state.game, save, !save.isTrivial) ? save : undefined;
  // Offline, or if it will not play, the save stays and the player can still go on.
  const end: Task['run'] = (job) =>
    loadResume()
      .then(({ endSave }) => endSave(shell, job, save, next))
      .catch(() => next);
  shell.confirm(
    lossQuestion(state, { action, loss: 'loss.save', facts }, () => openSave(shell, end)),
  );
}

export function discardUnreadable(shell: GameShell): void {
  const saver = saverOf(shell);
  for (const key of saver.store.getState().unreadableSaves) saver.slots()?.remove(key);
}
