import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLanguage } from './language.js';
import { setFillsScreen, useVisit } from './visit.js';

function showMore(): void {
  flushSync(() => setFillsScreen(false));
  document.querySelector<HTMLElement>('.explore a')?.focus();
}

/** Holds the game. On a phone the stylesheet makes it fill the screen, until the visitor leaves. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const fillsScreen = useVisit((visit) => visit.fillsScreen);
  const { t } = useLanguage();
  return (
    <div className="frame" data-fills-screen={fillsScreen}>
      <div className="frame-bar">
        <button onClick={() => setFillsScreen(!fillsScreen)}>
          {fillsScreen && <span aria-hidden>✕</span>}
          <span>{t(fillsScreen ? 'demo.exit' : 'demo.fillScreen')}</span>
        </button>
        {fillsScreen && <button onClick={showMore}>{t('demo.explore')}</button>}
      </div>
      {children}
    </div>
  );
}
