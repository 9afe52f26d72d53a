import type { ReactNode } from 'react';
import { DAILY } from '../../game/core/rules.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useFormats, useTranslate } from '../../store/hooks/useTranslate.js';
import { dateOf, nextDayAt, streakOf, today } from '../../store/session/daily.js';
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

/** In a daily game: which day's it is, unless `isDayShown`, and when the next one comes. */
export function DailyNote({ isDayShown }: { isDayShown?: boolean }): ReactNode {
  const { mode, variant } = useSessionState((state) => state.run);
  const { date, time } = useFormats();
  const t = useTranslate();
  if (mode !== DAILY) return null;
  const next =
    variant < dateOf(today()) ? t('dailyIsReady') : t('nextDaily', { time: time(nextDayAt()) });
  return (
    <div className="akp-minor akp-soft">
      {isDayShown ? next : `${t('mode.daily')} · ${date(variant)} · ${next}`}
    </div>
  );
}
