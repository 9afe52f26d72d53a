import { useEffect } from 'react';
import { useStore } from 'zustand';
import { watchResize, windowOf } from '../../devices/page.js';
import type { GameLayout } from '../../store/types.js';
import type { GameContext } from '../definition.js';
import { clearFit, fitToBox } from './fit.js';

/** Keeps the default layout fitted to its box. `layout` is undefined for a site's own children. */
export function useFit(shell: GameContext, layout: GameLayout | undefined): void {
  const width = useStore(shell.store, (state) => state.summary.columns);
  const height = useStore(shell.store, (state) => state.summary.rows);
  const isUpright = useStore(shell.store, (state) => state.summary.isUpright);
  const game = useStore(shell.store, (state) => state.game);

  useEffect(() => {
    const root = shell.root.current as HTMLElement;
    if (!layout) {
      clearFit(root);
      return shell.setPage({ isTurned: false, isCramped: false });
    }
    const shape = isUpright ? 'upright' : (shell.game.view.shape ?? 'fixed');
    const view = windowOf(root);
    const sizes = (): string =>
      [root.clientWidth, root.clientHeight, view.innerWidth, view.innerHeight].join();
    let fitted: string | undefined;

    function fit(): void {
      // An observer reports once though nothing has changed, and a fit lays the game out several times.
      if (!layout || sizes() === fitted) return;
      const changes = fitToBox(root, { layout, shape, cells: { width, height } });
      fitted = sizes();
      shell.setPage({ ...changes });
    }

    return shell.sleep.whenAwake(() => {
      fit();
      root.toggleAttribute('data-akp-arranged', true);
      return watchResize(root, fit);
    });
  }, [shell, game, layout, width, height, isUpright]);
}
