import type { ReactNode } from 'react';
import { useLanguage } from './language.js';

/** Says that the page is in English because its language did not load. */
export function LanguageFailure({ onRetry }: { onRetry(): void }): ReactNode {
  const { hasFailed, t } = useLanguage();
  if (!hasFailed) return null;
  return (
    <aside className="ignored choices">
      <p role="alert">{t('demo.languageFailed')}</p>
      <button onClick={onRetry}>{t('tryAgain')}</button>
      {/* Some browsers never fetch a failed module again, and after a deploy its file is gone. */}
      <button onClick={() => location.reload()}>{t('reload')}</button>
    </aside>
  );
}
