import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from './Button.js';

/** Goes beside every Try again for code that did not load: after a deploy, the old files are gone. */
export function ReloadButton(): ReactNode {
  return (
    <Button tabIndex={0} onClick={() => location.reload()}>
      {useTranslate()('reload')}
    </Button>
  );
}
