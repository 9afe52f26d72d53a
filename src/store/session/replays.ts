/** What a player can do with a replay or a saved game. The code that opens one is fetched then. */
import { DAILY } from '../../game/core/rules.js';
import { createTranslator } from '../config/translate.js';
import { allowsOtherSetups } from '../config/restrictions.js';
import type { ListedSave } from '../profile/saveSlots.js';
import type { SessionParts } from './parts.js';
import { planRun } from './planner.js';
import type { RunControls } from './runs.js';
import type { SaveProblem } from './saver.js';
import { isUnderWay, offeredSave, ownState, type SessionState } from './state.js';

export interface Replays {
  /** Shows a replay, from its text, a link, or what fetches it. The player's own game waits behind it. */
  watch(source: string | (() => Promise<string>), options?: { isUnasked?: boolean }): void;
  /** Closes the replay on show, or gives up on what is being opened. */
  goBack(): void;
  /** Starts a game with the setup of the replay on show. */
  trySeed(): void;
  /** Saves the game and shows the title screen, or else says why not. It enters no score. */
  saveAndQuit(): SaveProblem | undefined;
  /** The one on offer, if none is given. */
  continueSaved(save?: ListedSave): void;
  /** Enters a saved game's score and removes it, and then calls `next`. */
  endSaved(save: ListedSave, next: () => void): void;
  /** Removes the saves that cannot be read. */
  discardUnreadable(): void;
}

/** Whether the site lets its player try the game of the replay on show. */
export const mayTrySeed = ({ config, run }: SessionState): boolean =>
  config.modes.includes(run.mode) && allowsOtherSetups(config);

export function createReplays(parts: SessionParts, runs: RunControls): Replays {
  const { get, embed, playback, opener, saver } = parts;
  const fetchResume = (): Promise<typeof import('../replays/resume.js')> =>
    import('../replays/resume.js');
  /** The replay on show was opened from the high scores, which come back when it closes. */
  let isFromTable = false;
  return {
    watch(source, { isUnasked = false } = {}) {
      isFromTable = get().sheet === 'highScores';
      opener.open('replay', async (job) => {
        const [{ openViewer }, text] = await Promise.all([
          import('../replays/watch.js'),
          typeof source === 'string' ? source : source(),
        ]);
        return openViewer(parts, job, text, isUnasked);
      });
    },
    goBack() {
      const { opening, setAside } = get();
      const showsTable = isFromTable && (opening ? opening.subject === 'replay' : !!setAside);
      isFromTable = false;
      if (opening && !get().driver.yieldsToPlayer) {
        opener.cancel();
        runs.refreshPreview();
      } else if (ownState(get()).status === 'ready') {
        // Not to attract mode, where the focus would start a game at once.
        if (opening ?? setAside) runs.showTitle();
      } else playback.restore();
      if (showsTable) embed.openSheet('highScores');
    },
    trySeed() {
      const { game, run, config, setAside } = get();
      const { mode, setup } = run;
      if (!setAside || !mayTrySeed(get())) return;
      if (mode === DAILY) return runs.restartWith({}, mode);
      const own = setAside.run.seats[0] ?? 'keyboard';
      const seats = [own === 'bot' ? 'keyboard' : own, 'bot', 'bot'] as const;
      runs.leave();
      runs.begin(planRun(game, config, { mode, setup, seats, isPinned: true }));
    },
    saveAndQuit() {
      const problem = saver.save();
      // A game that has gone on in another tab has given way to the title screen already.
      if (!problem && isUnderWay(ownState(get())))
        runs.showTitle(createTranslator(get().config.messages)('gameSaved'));
      return problem;
    },
    continueSaved(save = offeredSave(get()) ?? undefined) {
      if (!save) return;
      opener.open('save', async (job) =>
        (await fetchResume()).continueSave(parts, runs, job, save),
      );
    },
    endSaved(save, next) {
      // Offline, the save stays and the player can still go on.
      opener.open('save', (job) =>
        fetchResume().then(
          ({ endSave }) => endSave(parts, job, save, next),
          () => next,
        ),
      );
    },
    discardUnreadable: () => get().unreadableSaves.forEach((key) => saver.slots()?.remove(key)),
  };
}
