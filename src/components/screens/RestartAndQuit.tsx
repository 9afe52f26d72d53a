import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';

export function RestartAndQuit({ leads }: { leads?: boolean }): ReactNode {
  const { restart, quit } = useSession();
  const t = useTranslate();
  return (
    <>
      <Button primary={leads} action="restart" onClick={restart}>
        {t('restart')}
      </Button>
      <Button action="quit" onClick={quit}>
        {t('quit')}
      </Button>
    </>
  );
}
