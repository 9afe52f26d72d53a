import type { ReactNode } from 'react';
import { DAILY } from '../../game/core/rules.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useFormats, useTranslate } from '../../store/hooks/useTranslate.js';
import { streakOf } from '../../store/session/daily.js';
import { useSession } from '../root/useSession.js';

/** The mode on show. The daily game's has its date, and the player's streak. */
export function ModeName(): ReactNode {
  const { mode, variant } = useSessionState((state) => state.run);
  const streak = useSessionState(({ game, profile }) => streakOf(game.id, profile.awards));
  const t = useTranslate();
  const { date, figure } = useFormats();
  const { text } = useSession().game;
  const level = useSessionState(({ summary }) => text.levelName?.(summary, t));
  const daily =
    mode === DAILY
      ? [variant && date(variant), streak > 0 && `${t('streak')} ${figure(streak)}`]
      : [];
  return (
    <div className="akp-mode-name">
      {[t(`mode.${mode}`), level, ...daily].filter(Boolean).join(' · ')}
    </div>
  );
}
