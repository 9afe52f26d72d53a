import { useEffect, type ReactNode } from 'react';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isWatching } from '../../store/session/state.js';
import { useControlsText } from '../parts/useControlsText.js';
import { verdictOf } from '../screens/verdict.js';
import { partAttributes } from '../ui/partAttributes.js';
import { useGameShell } from '../ui/useGameShell.js';

/** Tells a screen reader how to play, and of lives, levels and results. */
export function Announcer(): ReactNode {
  const shell = useGameShell();
  const t = useTranslate();
  const controls = useControlsText();
  const isReady = useGameStore((state) => state.status === 'ready' && !isWatching(state));
  // Within an application a screen reader reads only what has the focus, and so not the toolbar's hint.
  const description = isReady ? `${t('pressToPlay')} · ${controls}` : controls;
  useEffect(
    () => shell.root.current?.setAttribute('aria-description', description),
    [shell, description],
  );

  const message = useGameStore(({ status, summary, run }) => {
    if (status === 'ready') return '';
    const { game } = shell;
    if (status !== 'over') return game.text.announce?.(summary, t) ?? '';
    return t('result', {
      outcome: verdictOf(game, { summary, run }, t).text,
      score: summary.scores?.join(', ') ?? summary.score,
    });
  });
  return (
    <div {...partAttributes('visually-hidden')} role="status">
      {/* A new element each time, since a page translator may have replaced the last text. */}
      <span key={message}>{message}</span>
    </div>
  );
}
