import type { ReactNode } from 'react';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { rankSoFar } from '../../../store/session/records.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { RunFigures } from '../../screens/RunFigures.js';
import { Confetti } from '../../ui/Confetti.js';
import { CountUp } from '../../ui/CountUp.js';
import { useMazeSummary } from './model.js';

function LevelCleared(): ReactNode {
  const { game } = useGameShell();
  const score = useMazeSummary((summary) => summary.score);
  const rank = useGameStore((state) => rankSoFar(game, state));
  return (
    <div className="akp-cleared">
      <div className="akp-banner">
        <div className="akp-verdict">
          <span>{useTranslate()('maze-chase.clear')}</span>
          <div className="akp-final">
            <CountUp value={score} />
          </div>
        </div>
        <RunFigures rank={rank} />
      </div>
      <Confetti />
    </div>
  );
}

/** What lies over the maze before play, and after a cleared level. */
export function Banner(): ReactNode {
  const isLive = useGameStore((state) => state.status === 'playing' && !state.countdown);
  const phase = useMazeSummary((summary) => summary.phase);
  const t = useTranslate();
  if (!isLive) return null;
  if (phase === 'ready') return <div className="akp-banner">{t('maze-chase.ready')}</div>;
  return phase === 'clear' && <LevelCleared />;
}
