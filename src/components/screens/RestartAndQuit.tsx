import type { ReactNode } from 'react';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useGameShell } from '../ui/useGameShell.js';
import { Button } from '../ui/Button.js';

export function RestartAndQuit({ leads }: { leads?: boolean }): ReactNode {
  const { restart, quit } = useGameShell().player;
  const t = useTranslate();
  return (
    <>
      {useIsShown('restart') && (
        <Button primary={leads} action="restart" onClick={restart}>
          {t('restart')}
        </Button>
      )}
      {useIsShown('quit') && (
        <Button action="quit" onClick={quit}>
          {t('quit')}
        </Button>
      )}
    </>
  );
}
