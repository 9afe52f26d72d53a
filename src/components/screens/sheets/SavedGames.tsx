import type { ReactNode } from 'react';
import { useSessionState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { useSession } from '../../root/useSession.js';
import { Button } from '../../ui/Button.js';
import { Section } from '../../ui/fields.js';
import { ContinueButton } from '../SavedGame.js';

/** The saved games of the mode on show, latest first, and the way to those of the other modes. */
export function SavedGames(): ReactNode {
  const { player, openSheet, chooseMode } = useSession();
  const latest = useSessionState((state) => state.save);
  const older = useSessionState((state) => state.olderSaves);
  const modes = useSessionState((state) => state.savedModes);
  const run = useSessionState((state) => state.run);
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
              <Button onClick={() => player.removeSave(save, () => openSheet('saves'))}>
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
}
