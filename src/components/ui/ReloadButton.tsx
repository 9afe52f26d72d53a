import type { ReactNode } from 'react';
import { useEmbed } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Session } from '../../store/session/session.js';
import { Button } from './Button.js';

/** Goes beside every Try again for code that did not load: after a deploy, the old files are gone. */
export function ReloadButton(): ReactNode {
  const { player } = useEmbed() as Partial<Session>;
  const reload = (): void => location.reload();
  return (
    <Button tabIndex={0} onClick={() => (player ? player.leaveFor(reload) : reload())}>
      {useTranslate()('reload')}
    </Button>
  );
}
