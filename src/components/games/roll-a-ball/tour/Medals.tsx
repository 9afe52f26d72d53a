import type { ReactNode } from 'react';
import { seconds } from '../../../../game/core/rules.js';
import { MEDALS } from '../../../../game/roll-a-ball/tour/medals.js';
import type { Medal } from '../../../../game/roll-a-ball/types.js';
import { yardOf } from '../../../../game/roll-a-ball/yards/yard.js';
import { clockText } from '../../../../store/config/formats.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { useTourSummary } from './model.js';

/** A medal shows its rank and is filled once earned, so that it does not rely on colour. */
export function MedalIcon({
  medal,
  isEarned = true,
}: {
  medal: Medal;
  isEarned?: boolean;
}): ReactNode {
  const label = useTranslate()(`tour.${medal}`);
  return (
    <span
      className="akp-medal"
      data-medal={medal}
      data-earned={isEarned}
      role="img"
      aria-label={label}
      title={label}
    >
      {MEDALS.indexOf(medal) + 1}
    </span>
  );
}

/** A medal of the current level, and the time that earns it. */
export function MedalTime({ medal, isEarned }: { medal: Medal; isEarned: boolean }): ReactNode {
  const time = useTourSummary((summary) => yardOf(summary).plan.medals[medal]);
  return (
    <span className="akp-timed">
      <MedalIcon medal={medal} isEarned={isEarned} />
      {clockText(seconds(time))}
    </span>
  );
}

export function MedalTimes({ earned }: { earned?: Medal | null }): ReactNode {
  const place = earned ? MEDALS.indexOf(earned) : Infinity;
  return (
    <div className="akp-medal-times">
      {MEDALS.map((medal, index) => (
        <MedalTime key={medal} medal={medal} isEarned={index >= place} />
      ))}
    </div>
  );
}
