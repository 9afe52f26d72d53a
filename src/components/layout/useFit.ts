import { useEffect } from 'react';
import { useStore } from 'zustand';
import { watchResize } from '../../devices/page.js';
import type { GameLayout } from '../../store/types.js';
import type { GameSession } from '../games/definition.js';
import { clearFit, fitToBox } from './fit.js';

/** Keeps the default layout fitted to its box. `layout` is undefined for a site's own children. */
export function useFit(session: GameSession, layout: GameLayout | undefined): void {
  const width = useStore(session.store, (state) => state.summary.columns);
  const height = useStore(session.store, (state) => state.summary.rows);
  const game = useStore(session.store, (state) => state.game);

  useEffect(() => {
    const root = session.root.current as HTMLElement;
    if (!layout) {
      clearFit(root);
      return session.setPage({ isTurned: false, isCramped: false });
    }
    const { shape = 'fixed' } = session.game.view;
    const fit = (): void =>
      session.setPage({ ...fitToBox(root, { layout, shape, cells: { width, height } }) });
    fit();
    return watchResize(root, fit);
  }, [session, game, layout, width, height]);
}
