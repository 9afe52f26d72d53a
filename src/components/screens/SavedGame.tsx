/** Saving a game from the pause screen, and going on with it later. */
import { useState, type ReactNode } from 'react';
import { isHidden } from '../../store/config/restrictions.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { ListedSave } from '../../store/profile/saveSlots.js';
import { describeSave } from '../../store/session/saveList.js';
import type { SaveProblem } from '../../store/session/saver.js';
import { offeredSave } from '../../store/session/state.js';
import { useSession } from '../root/useSession.js';
import { Button, InGameButton } from '../ui/Button.js';

export function ContinueButton({ save, leads }: { save: ListedSave; leads?: boolean }): ReactNode {
  const { continueSaved, focus } = useSession();
  const detail = useSessionState((state) => describeSave(state, save));
  return (
    <Button
      className="akp-button akp-continue"
      primary={leads}
      data-autofocus={leads}
      title={detail}
      onClick={() => {
        continueSaved(save);
        focus();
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
  const save = useSessionState(offeredSave);
  return save && <ContinueButton save={save} leads />;
}

/** Beside the autopilot's hint: the way to a game that was saved in another mode. */
export function SavesShortcut(): ReactNode {
  const { showTitle, openSheet } = useSession();
  const t = useTranslate();

  function open(): void {
    showTitle();
    openSheet('saves');
  }

  return (
    useSessionState(({ savedModes, config }) => savedModes.length > 0 && !config.hasController) && (
      <InGameButton className="akp-button" part="button" data-primary onPress={open}>
        {t('saves')}
      </InGameButton>
    )
  );
}

/** What another tab did to the player's game. */
export function TabNews(): ReactNode {
  const news = useSessionState((state) => state.tabNews);
  const t = useTranslate();
  return (
    <div className="akp-storage-warning" role="status">
      {news && t(news)}
    </div>
  );
}

/** Says so if a saved game cannot be read. Only the player may remove it. */
export function UnreadableSave(): ReactNode {
  const { confirm, discardUnreadable } = useSession();
  const t = useTranslate();
  if (!useSessionState((state) => state.unreadableSaves.length > 0)) return null;

  function discard(): void {
    const answers = { discardSure: discardUnreadable };
    confirm({ text: t('discardQuestion'), losses: [t('loss.unreadable')], answers });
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

/** A row of buttons that ends in Save and quit, and below it any problem with that. */
export function SaveRow({ children }: { children: ReactNode }): ReactNode {
  const { saveAndQuit, ask } = useSession();
  const { keepScores } = useProfile();
  const canSave = useSessionState(
    ({ config, status, driver }) =>
      config.storageKey !== null &&
      status === 'paused' &&
      !driver.isAssisted &&
      !isHidden(config, 'quit'),
  );
  const hasAgreed = useSessionState((state) => state.profile.keepsScores);
  const [problem, setProblem] = useState<SaveProblem>();
  const t = useTranslate();

  function agreeAndSave(): void {
    keepScores(true);
    setProblem(saveAndQuit());
  }

  function save(): void {
    if (hasAgreed) setProblem(saveAndQuit());
    else ask({ text: t('saveQuestion'), answers: { yes: agreeAndSave, no() {} } });
  }

  return (
    <>
      <div className="akp-row">
        {children}
        {canSave && <Button onClick={save}>{t('saveAndQuit')}</Button>}
      </div>
      {problem && (
        <div className="akp-storage-warning" role="alert">
          {t(problem)}
        </div>
      )}
      <TabNews />
    </>
  );
}
