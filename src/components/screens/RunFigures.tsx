import type { ReactNode } from 'react';
import { DAILY } from '../../game/core/rules.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { streakOf } from '../../store/session/daily.js';
import { Stat } from '../parts/stats.js';
import { useSession } from '../root/useSession.js';
import { clockText } from '../ui/clockText.js';

/** The rank and a few figures of the run, as they stand. A `rank` of 0 is left out. */
export function RunFigures({ rank }: { rank: number }): ReactNode {
  const { game, frames, countOf } = useSession();
  const { state } = frames.getState();
  const streak = useSessionState(({ run, profile }) =>
    run.mode === DAILY ? streakOf(game.id, profile.awards) : 0,
  );
  const figures = { timePlayed: clockText(state.tick), ...game.text.figures?.(state, countOf) };
  const hasBoards = useSessionState(({ run, referee }) => !!referee && !!run.ticket);
  const t = useTranslate();
  return (
    <div className="akp-figures">
      {rank === 1 && <span className="akp-new-best">{t('newBest')}</span>}
      {rank > 0 && (
        <Stat name="rank" label={hasBoards ? t('online.deviceRank') : undefined}>
          {rank}
        </Stat>
      )}
      {streak > 0 && <Stat name="streak">{streak}</Stat>}
      {Object.entries(figures).map(([name, value]) => (
        <Stat key={name} name={name}>
          {value}
        </Stat>
      ))}
    </div>
  );
}
