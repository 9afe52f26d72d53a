/** What a player can do with a replay or a saved game. The code that opens one is fetched then. */
import { DAILY } from '../../game/core/rules.js';
import { createTranslator } from '../config/translate.js';
import { allowsOtherSetups } from '../config/restrictions.js';
import type { SessionParts } from './parts.js';
import { planRun } from './planner.js';
import type { RunControls } from './runs.js';
import type { SaveProblem } from './saver.js';
import { offeredSave, ownState, type SessionState } from './state.js';

export interface Replays {
  /** Shows a replay, from its text, a link, or what fetches it. The player's own game waits behind it. */
  watch(source: string | (() => Promise<string>), options?: { isUnasked?: boolean }): void;
  /** Closes the replay on show, or gives up on what is being opened. */
  goBack(): void;
  /** Starts a game with the setup of the replay on show. */
  trySeed(): void;
  /** Saves the game and shows the title screen, or else says why not. It enters no score. */
  saveAndQuit(): SaveProblem | undefined;
  continueSaved(): void;
  discardSaved(): void;
}

/** Whether the site lets its player try the game of the replay on show. */
export const mayTrySeed = ({ config, run }: SessionState): boolean =>
  config.modes.includes(run.mode) && allowsOtherSetups(config);

export function createReplays(parts: SessionParts, runs: RunControls): Replays {
  const { get, playback, opener, saver } = parts;
  return {
    watch(source, { isUnasked = false } = {}) {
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
      if (opening && !get().driver.yieldsToPlayer) {
        opener.cancel();
        runs.refreshPreview();
      } else if (ownState(get()).status === 'ready') {
        // Not to attract mode, where the focus would start a game at once.
        if (opening ?? setAside) runs.showTitle();
      } else playback.restore();
    },
    trySeed() {
      const { game, run, config, setAside } = get();
      const { mode, setup } = run;
      if (!setAside || !mayTrySeed(get())) return;
      if (mode === DAILY) return runs.restartWith({}, mode);
      const own = setAside.run.seats[0] ?? 'keyboard';
      const seats = [own === 'bot' ? 'keyboard' : own, 'bot', 'bot'] as const;
      runs.begin(planRun(game, config, { mode, setup, seats, isPinned: true }));
    },
    saveAndQuit() {
      const problem = saver.save();
      if (!problem) runs.showTitle(createTranslator(get().config.messages)('gameSaved'));
      return problem;
    },
    continueSaved() {
      const save = offeredSave(get());
      if (!save) return;
      opener.open('save', async (job) =>
        (await import('../replays/resume.js')).openSave(parts, runs, job, save),
      );
    },
    discardSaved: saver.discard,
  };
}
