import { useState, type ReactNode } from 'react';

/** Holds the game. On a phone the stylesheet makes it fill the screen, until the visitor leaves. */
export function Frame({ children }: { children: ReactNode }): ReactNode {
  const [fillsScreen, setFillsScreen] = useState(true);
  return (
    <div className="frame" data-fills-screen={fillsScreen}>
      <button type="button" onClick={() => setFillsScreen(!fillsScreen)}>
        {fillsScreen && <span aria-hidden>✕</span>}
        {fillsScreen ? 'Exit' : 'Fill the screen'}
      </button>
      {children}
    </div>
  );
}
