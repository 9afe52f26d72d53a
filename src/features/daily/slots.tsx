/** What the daily game adds to the core's screens. */
import type { ReactNode } from 'react';
import { Stat } from '../../components/parts/stats.js';
import { DAILY } from '../../game/core/rules.js';
import { dateOf, nextDayAt, today } from '../../store/days.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useFormats, useTranslate } from '../../store/hooks/useTranslate.js';
import { streakOf } from './streak.js';

/** 0 outside the daily game. */
const useStreak = (): number =>
  useGameStore(({ game, run, records }) =>
    run.mode === DAILY ? streakOf(game.id, records.awards) : 0,
  );

/** After the mode's name: the game's date, and the player's streak. */
export function DateAndStreak(): ReactNode {
  const { mode, variant } = useGameStore((state) => state.run);
  const streak = useStreak();
  const { date, figure } = useFormats();
  const t = useTranslate();
  const details = [variant && date(variant), streak > 0 && `${t('streak')} ${figure(streak)}`];
  return mode === DAILY && ['', ...details.filter(Boolean)].join(' · ');
}

export function StreakFigure(): ReactNode {
  const streak = useStreak();
  return streak > 0 && <Stat name="streak">{streak}</Stat>;
}

/** In a daily game: which day's it is, unless `isModeShown`, and when the next one comes. */
export function DailyNote({ isModeShown }: { isModeShown?: boolean }): ReactNode {
  const { mode, variant } = useGameStore((state) => state.run);
  const { date, time } = useFormats();
  const t = useTranslate();
  if (mode !== DAILY) return null;
  const next =
    variant < dateOf(today()) ? t('dailyIsReady') : t('nextDaily', { time: time(nextDayAt()) });
  return (
    <div className="akp-minor akp-soft">
      {isModeShown ? next : `${t('mode.daily')} · ${date(variant)} · ${next}`}
    </div>
  );
}
