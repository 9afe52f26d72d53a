import type { ReactNode } from 'react';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession } from './definition.js';
import { partAttributes } from './props.js';

/** Tells a screen reader of lives, levels and results. */
export function Announcer(): ReactNode {
  const { game } = useGameSession();
  const text = useText();
  const news = usePlay(({ status, frame, summary }) => {
    if (status === 'ready') return '';
    if (status === 'over')
      return text('result', { outcome: text('gameOver'), score: summary.score });
    return game.announce(frame.state, text);
  });
  return (
    <div {...partAttributes('unseen')} role="status">
      {news}
    </div>
  );
}
