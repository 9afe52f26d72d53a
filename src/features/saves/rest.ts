import { onDemand } from '../../components/ui/onDemand.js';
import { listen } from '../../devices/listen.js';
import { windowOf } from '../../devices/page.js';
import { createTranslator } from '../../store/config/translate.js';
import type { FeatureParts } from '../../store/features/feature.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { Offer } from '../../store/session/state.js';
import { profileFor } from '../scores/index.js';
import { continueSaved, giveUpSave } from './actions.js';
import { SAVE_MESSAGES } from './messages.js';
import {
  OfferedSave,
  PauseNotes,
  SaveButton,
  SavesButton,
  SavesShortcut,
  TitleNotes,
} from './SavedGame.js';
import { saverOf, type Saver } from './saver.js';
import type { ListedSave } from './saveSlots.js';

const LazySavedGames = /* @__PURE__ */ onDemand(
  async () => (await import('./SavedGames.js')).SavedGames,
);

function followRuns(shell: GameShell, saver: Saver): void {
  const { events } = shell.local;
  events.on('pause', () => {
    if (saver.autosave() !== 'saveFailed') return;
    const text = createTranslator(shell.store.getState().config.messages)('saveFailed');
    shell.notify({ text, color: 'orange' });
  });
  events.on('runEnding', (reason) => (reason === 'leave' ? saver.autosave() : saver.detach()));
  events.on('runEnd', ({ reason, run }) => {
    if (reason !== 'leave' && run === shell.local.state.run) saver.finish();
  });
}

/** Has the title screen lead with Continue while there is a saved game. */
function offerLatest(shell: GameShell, { store }: Saver): void {
  const offerFor = (save: ListedSave): Offer => ({
    ticket: save.ticket,
    accept: () => continueSaved(shell, save),
    decline: (next) => giveUpSave(shell, 'newGame', save, next),
  });
  store.subscribe(
    ({ save }, before) => save !== before.save && shell.setOffer(save && offerFor(save)),
  );
}

export const rest: FeatureParts = {
  messages: SAVE_MESSAGES,
  setUpGame(shell) {
    const saver = saverOf(shell);
    followRuns(shell, saver);
    offerLatest(shell, saver);
    function followStorage(): void {
      saver.refresh();
      saver.reconcile();
    }
    return {
      attach: (root) => listen(windowOf(root), { pagehide: () => saver.autosave() }),
      watchStorage(storageKey) {
        followStorage();
        return profileFor(storageKey).store.subscribe(followStorage);
      },
      followProps: () => saver.refresh(),
      keepRun: () => !saver.keep(),
      sheets: { saves: { Content: LazySavedGames } },
      slots: {
        hint: SavesShortcut,
        offer: OfferedSave,
        titleNotes: TitleNotes,
        pauseButtons: SaveButton,
        pauseNotes: PauseNotes,
        firstSheets: SavesButton,
      },
    };
  },
};
