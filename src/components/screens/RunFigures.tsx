import type { ReactNode } from 'react';
import { clockText } from '../../store/config/formats.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Stat } from '../parts/stats.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { useGameShell } from '../ui/useGameShell.js';

/** The rank and a few figures of the run, as they stand. A `rank` of 0 is left out. */
export function RunFigures({ rank }: { rank: number }): ReactNode {
  const { game, frames, countOf } = useGameShell();
  const { state } = frames.getState();
  const figures = { timePlayed: clockText(state.tick), ...game.text.figures?.(state, countOf) };
  const t = useTranslate();
  return (
    <div className="akp-figures">
      {rank === 1 && <span className="akp-new-best">{t('newBest')}</span>}
      {rank > 0 && (
        <Stat name="rank" label={<FeatureSlot name="rankLabel">{t('rank')}</FeatureSlot>}>
          {rank}
        </Stat>
      )}
      <FeatureSlot name="figures" />
      {Object.entries(figures).map(([name, value]) => (
        <Stat key={name} name={name}>
          {value}
        </Stat>
      ))}
    </div>
  );
}
