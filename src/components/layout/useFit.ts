import { useEffect } from 'react';
import { useStore } from 'zustand';
import { watchResize } from '../../devices/page.js';
import type { GameLayout } from '../../store/types.js';
import type { GameContext } from '../definition.js';
import { clearFit, fitToBox } from './fit.js';

/** Keeps the default layout fitted to its box. `layout` is undefined for a site's own children. */
export function useFit(shell: GameContext, layout: GameLayout | undefined): void {
  const width = useStore(shell.store, (state) => state.summary.columns);
  const height = useStore(shell.store, (state) => state.summary.rows);
  const game = useStore(shell.store, (state) => state.game);

  useEffect(() => {
    const root = shell.root.current as HTMLElement;
    if (!layout) {
      clearFit(root);
      return shell.setPage({ isTurned: false, isCramped: false });
    }
    const { shape = 'fixed' } = shell.game.view;
    const fit = (): void =>
      shell.setPage({ ...fitToBox(root, { layout, shape, cells: { width, height } }) });
    fit();
    return watchResize(root, fit);
  }, [shell, game, layout, width, height]);
}
