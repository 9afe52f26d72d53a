import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession } from './definition.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { Screen } from './Screen.js';

/**
 * The final score, with Restart and Quit, once the game is over. Wherever it is placed, it opens
 * over the arena, so the other parts stay in reach.
 */
export function GameOverDialog(): ReactNode {
  const { root } = useGameSession();
  const score = usePlay((play) => (play.status === 'over' ? play.summary.score : null));
  const text = useText();
  if (score === null) return null;

  const dialog = (
    <Screen name="over" title={text('gameOver')}>
      <div className="akp-final">
        <span className="akp-label">{text('score')}</span> {score}
      </div>
      <div className="akp-row">
        <RestartAndQuit leads />
      </div>
    </Screen>
  );
  const slot = root.current?.querySelector('.akp-dialog-slot');
  return slot ? createPortal(dialog, slot) : dialog;
}
