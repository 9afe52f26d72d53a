/** The scores' storage and screens, which are fetched when a player comes. */

import { onDemand } from '../../components/ui/onDemand.js';
import { combineCleanups } from '../../devices/listen.js';
import { showsLocalScores } from '../../store/config/restrictions.js';
import { createTranslator } from '../../store/config/translate.js';
import type { FeatureParts } from '../../store/features/feature.js';
import { textOf } from '../../store/recordings/text.js';
import type { RunEnd } from '../../store/session/events.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { rankOf, tableName } from '../../store/session/records.js';
import { askConsentThen, enterAwards } from './consent.js';
import { inboxOf } from './inbox.js';
import { PauseQuestion, TitleQuestion } from './KeepQuestion.js';
import { profileFor, profileOf } from './profile.js';
import { SCORE_REST_MESSAGES } from './restMessages.js';
import { ResultNotes, ResultTable } from './slots.js';

const loadSheets = (): Promise<typeof import('./sheets.js')> => import('./sheets.js');
const LazyHighScores = /* @__PURE__ */ onDemand(async () => (await loadSheets()).HighScores);
const LazyStoredData = /* @__PURE__ */ onDemand(async () => (await loadSheets()).StoredData);

/** Enters a run in its table. The result screen shows a finished one's rank, and a notice any other's. */
function enterRun(shell: GameShell, { game, run, entry, recording, notices }: RunEnd): void {
  if (!entry) return;
  const row = { ...entry, id: run.id, table: tableName(game.id, run), at: Date.now() };
  const profile = profileOf(shell);
  profile.enter(row, textOf(recording));
  const { config } = shell.store.getState();
  const rank = rankOf(game, { run, records: profile.store.getState() });
  if (rank && showsLocalScores(config))
    notices.push(createTranslator(config.messages)('scoreEntered', { score: entry.score, rank }));
}

export const rest: FeatureParts = {
  messages: SCORE_REST_MESSAGES,
  setUp: (shell) => ({
    slots: { yourData: LazyStoredData },
    watchStorage(storageKey) {
      const { store, watch, replayOf } = profileFor(storageKey);
      return combineCleanups(
        store.subscribe(({ rows, awards }) => shell.setRecords({ rows, awards, replayOf })),
        watch(),
      );
    },
  }),
  setUpGame(shell) {
    inboxOf(shell).open((earning) => {
      if ('end' in earning) enterRun(shell, earning.end);
      else if (earning.isQuiet) profileOf(shell).award(earning.awards);
      else enterAwards(shell, earning.awards);
    });
    return {
      beforeChoice: (next) => askConsentThen(shell, next),
      sheets: { highScores: { Content: LazyHighScores, hiddenWith: 'scores' } },
      slots: {
        titleFooter: TitleQuestion,
        pauseFooter: PauseQuestion,
        resultNotes: ResultNotes,
        resultTable: ResultTable,
      },
    };
  },
};
