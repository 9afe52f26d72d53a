import type { ReactNode } from 'react';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession, verdictOf } from './definition.js';
import { partAttributes } from './props.js';

/** Tells a screen reader of lives, levels and results. */
export function Announcer(): ReactNode {
  const { game } = useGameSession();
  const text = useText();
  const news = usePlay((play) => {
    const { status, frame, summary } = play;
    if (status === 'ready') return '';
    if (status === 'over')
      return text('result', {
        outcome: verdictOf(game, play, text),
        score: summary.scores?.join(', ') ?? summary.score,
      });
    return game.announce(frame.state, text);
  });
  return (
    <div {...partAttributes('unseen')} role="status">
      {/* A new element each time, since a page translator may have replaced the last text. */}
      <span key={news}>{news}</span>
    </div>
  );
}
