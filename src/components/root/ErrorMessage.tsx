import type { ReactNode } from 'react';
import { useEmbedState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { partAttributes } from '../ui/partAttributes.js';

/** Covers the game with the error's message, while there is one. */
export function ErrorMessage(): ReactNode {
  const error = useEmbedState((state) => state.error);
  const t = useTranslate();
  return (
    error && (
      <div {...partAttributes('error')} role="alert">
        <div className="akp-heading">{t('fault')}</div>
        <div>{error.message}</div>
      </div>
    )
  );
}
