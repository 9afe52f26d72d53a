/** Saving a game from the pause screen, and going on with it later. */
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button, InGameButton } from '../../components/ui/Button.js';
import { SheetButton } from '../../components/ui/SheetButtons.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { isHidden } from '../../store/config/restrictions.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { describeRun } from '../../store/session/stakes.js';
import { isWatching, offerOf } from '../../store/session/state.js';
import { useProfile, useProfileState } from '../scores/index.js';
import { continueSaved, discardUnreadable, saveAndQuit } from './actions.js';
import { saverOf, type SavesState } from './saver.js';
import type { ListedSave } from './saveSlots.js';

export const useSaves = <Value,>(selector: (state: SavesState) => Value): Value =>
  useStore(saverOf(useGameShell()).store, selector);

export function ContinueButton({ save, leads }: { save: ListedSave; leads?: boolean }): ReactNode {
  const shell = useGameShell();
  const detail = useGameStore((state) => describeRun(state, save));
  return (
    <Button
      className="akp-button akp-continue"
      primary={leads}
      data-autofocus={leads}
      title={detail}
      onClick={() => {
        continueSaved(shell, save);
        shell.focus();
      }}
    >
      {useTranslate()('continue')}
      <span className="akp-detail" aria-hidden>
        {detail}
      </span>
    </Button>
  );
}

/** Continue, if there is a saved game to go on with. */
export function OfferedSave(): ReactNode {
  const save = useSaves((state) => state.save);
  return useGameStore(offerOf) && save && <ContinueButton save={save} leads />;
}

/** Beside the autopilot's hint: the way to a game that was saved in another mode. */
export function SavesShortcut(): ReactNode {
  const { runs, openSheet } = useGameShell();
  const hasOtherModes = useSaves(({ savedModes }) => savedModes.length > 0);
  const t = useTranslate();

  function open(): void {
    runs.showTitle();
    openSheet('saves');
  }

  return (
    useGameStore(({ config }) => hasOtherModes && !config.hasController) && (
      <InGameButton className="akp-button" part="button" data-primary onPress={open}>
        {t('saves')}
      </InGameButton>
    )
  );
}

/** What another tab did to the player's game. */
function TabNews(): ReactNode {
  const news = useSaves((state) => state.tabNews);
  const t = useTranslate();
  return (
    <div className="akp-storage-warning" role="status">
      {news && t(news)}
    </div>
  );
}

/** Says so if a saved game cannot be read. Only the player may remove it. */
function UnreadableSave(): ReactNode {
  const shell = useGameShell();
  const t = useTranslate();
  if (!useSaves((state) => state.unreadableSaves.length > 0)) return null;

  function discard(): void {
    const answers = { discardSure: () => discardUnreadable(shell) };
    shell.confirm({ text: t('discardQuestion'), losses: [t('loss.unreadable')], answers });
  }

  return (
    <div className="akp-column akp-minor">
      <div className="akp-storage-warning" role="status">
        {t('saveUnreadable')}
      </div>
      <Button onClick={discard}>{t('discardSave')}</Button>
    </div>
  );
}

export function SaveButton(): ReactNode {
  const shell = useGameShell();
  const { keepScores } = useProfile();
  const canSave = useGameStore(
    ({ config, status, driver }) =>
      config.storageKey !== null &&
      !config.board &&
      status === 'paused' &&
      !driver.isAssisted &&
      !isHidden(config, 'quit'),
  );
  const hasAgreed = useProfileState((profile) => profile.keepsScores);
  const t = useTranslate();

  function agreeAndSave(): void {
    keepScores(true);
    saveAndQuit(shell);
  }

  function save(): void {
    if (hasAgreed) saveAndQuit(shell);
    else shell.ask({ text: t('saveQuestion'), answers: { yes: agreeAndSave, no() {} } });
  }

  return canSave && <Button onClick={save}>{t('saveAndQuit')}</Button>;
}

export function PauseNotes(): ReactNode {
  const problem = useSaves((state) => state.problem);
  const t = useTranslate();
  return (
    <>
      {problem && (
        <div className="akp-storage-warning" role="alert">
          {t(problem)}
        </div>
      )}
      <TabNews />
    </>
  );
}

export const TitleNotes = (): ReactNode => (
  <>
    <TabNews />
    <UnreadableSave />
  </>
);

/** Only if there is a saved game beside the one that is on offer or in play. */
export function SavesButton(): ReactNode {
  const { save, olderSaves, savedModes } = useSaves((state) => state);
  const hasMore = useGameStore((state) => {
    const isLatestHidden = !!save && save.id !== state.run.id && !offerOf(state);
    const mayChoose = !isWatching(state) && !state.config.hasController;
    return mayChoose && (isLatestHidden || olderSaves.length + savedModes.length > 0);
  });
  return hasMore && <SheetButton name="saves" />;
}
