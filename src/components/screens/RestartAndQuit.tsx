import type { ReactNode } from 'react';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';

export function RestartAndQuit({ leads }: { leads?: boolean }): ReactNode {
  const { restart, quit } = useSession().player;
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
