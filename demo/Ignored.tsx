import type { ReactNode } from 'react';
import { useLanguage } from './language.js';
import { dismissIgnored, useVisit } from './visit.js';

/** Names the parts of the address that make no sense. */
export function Ignored(): ReactNode {
  const ignored = useVisit((visit) => visit.ignored);
  const { t } = useLanguage();
  if (ignored.length === 0) return null;
  return (
    <aside className="ignored choices">
      <p role="alert">{t('demo.ignored', { count: ignored.length, parts: ignored.join(', ') })}</p>
      <button onClick={dismissIgnored}>{t('close')}</button>
    </aside>
  );
}
