import type { ReactNode } from 'react';
import { bonusPoints } from '../../../game/maze-chase/bonus.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { Badge, Best, Lives, Score, Stat } from '../../parts/stats.js';
import { bonusItem } from './characters.js';
import { useMazeSummary } from './model.js';

/** The latest items eaten, filled in, and then the one that this level offers. */
function BonusItems(): ReactNode {
  const eaten = useMazeSummary((summary) => summary.bonusesEaten);
  const offered = useMazeSummary((summary) => bonusPoints(summary.level));
  const t = useTranslate();
  return (
    <div className="akp-badges" role="group" aria-label={t('maze-chase.bonus')}>
      {[...eaten, offered].map((points, index) => {
        const { name, color, icon } = bonusItem(points);
        const label = t(`maze-chase.${name}`);
        return (
          <Badge
            key={index}
            label={label}
            color={color}
            icon={icon}
            solid={index < eaten.length || undefined}
          />
        );
      })}
    </div>
  );
}

export function Info(): ReactNode {
  return (
    <>
      <Score />
      <Best />
      <BonusItems />
      <Stat name="maze-chase.level">{useMazeSummary((summary) => summary.level)}</Stat>
      <Lives />
    </>
  );
}
