import { useEffect, useState, type ReactNode } from 'react';
import { useShellState } from '../../store/hooks/context.js';
import { useGameShell } from '../ui/useGameShell.js';
import { CanvasView } from './CanvasView.js';

/** Fetches the code that draws characters. If that fails, the game is still shown, on a canvas. */
function LoadedTextView(): ReactNode {
  const { game, warn, sleep } = useGameShell();
  const [view, setView] = useState<ReactNode>(<div className="akp-loading" />);
  useEffect(
    () =>
      sleep.whenAwake(() => {
        let isCurrent = true;
        Promise.all([import('./TextView.js'), game.view.loadTextPainter?.()]).then(
          ([{ TextView }, painter]) =>
            isCurrent && painter && setView(<TextView game={game} painter={painter} />),
          (cause) => {
            warn(cause, '');
            if (isCurrent) setView(<CanvasView />);
          },
        );
        return () => void (isCurrent = false);
      }),
    [game, warn, sleep],
  );
  return view;
}

/** The arena on a canvas, or as characters in the `terminal` theme. */
export function ArenaView(): ReactNode {
  const { game } = useGameShell();
  const isTerminal = useShellState((state) => state.settings.theme === 'terminal');
  return isTerminal && game.view.loadTextPainter ? <LoadedTextView /> : <CanvasView />;
}
