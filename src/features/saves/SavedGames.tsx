import type { ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Section } from '../../components/ui/fields.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { withMessages } from '../../components/ui/withMessages.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { giveUpSave } from './actions.js';
import { ContinueButton, useSaves } from './SavedGame.js';
import { SAVE_SHEET_MESSAGES } from './sheetMessages.js';

/** The saved games of the mode on show, latest first, and the way to those of the other modes. */
export const SavedGames = withMessages(SAVE_SHEET_MESSAGES, function SavedGames(): ReactNode {
  const shell = useGameShell();
  const { openSheet, chooseMode } = shell;
  const latest = useSaves((state) => state.save);
  const older = useSaves((state) => state.olderSaves);
  const modes = useSaves((state) => state.savedModes);
  const run = useGameStore((state) => state.run);
  const t = useTranslate();
  const saves = [...(latest ? [latest] : []), ...older].filter(({ id }) => id !== run.id);
  if (saves.length + modes.length === 0) return <div className="akp-soft">{t('noSaves')}</div>;
  return (
    <>
      {saves.length > 0 && (
        <Section name={`mode.${run.mode}`}>
          {saves.map((save) => (
            <div key={save.key} className="akp-save">
              <ContinueButton save={save} />
              <Button onClick={() => giveUpSave(shell, 'discard', save, () => openSheet('saves'))}>
                {t('remove')}
              </Button>
            </div>
          ))}
        </Section>
      )}
      {modes.length > 0 && (
        <Section name="savedInModes">
          <div className="akp-row">
            {modes.map((mode) => (
              <Button key={mode} onClick={() => chooseMode(mode)}>
                {t(`mode.${mode}`)}
              </Button>
            ))}
          </div>
        </Section>
      )}
    </>
  );
});
