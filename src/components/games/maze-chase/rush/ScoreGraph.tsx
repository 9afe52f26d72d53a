import type { ReactNode } from 'react';
import type { RushEngineTypes } from '../../../../game/maze-chase/rush/index.js';
import { RUSH_TICKS, SAMPLE_TICKS } from '../../../../game/maze-chase/rush/world.js';
import { showsLocalScores } from '../../../../store/config/restrictions.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { tableRows } from '../../../../store/session/records.js';
import type { GameShellState } from '../../../../store/session/state.js';
import { CountUp } from '../../../ui/CountUp.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import type { TimedSummary } from '../Clock.js';

const [WIDTH, HEIGHT] = [180, 48];

/** A finished run's row has its scores over time as its note. */
export const noteOf = (history: readonly number[]): string => history.join(' ');

function bestNote(state: GameShellState): string | undefined {
  const rows = showsLocalScores(state.config) ? tableRows(state.game, state) : [];
  return rows.find(({ id, notes }) => id !== state.run.id && notes[0])?.notes[0];
}

function lineOf(history: readonly number[], top: number): string {
  const points = history.map(
    (score, index) =>
      `${(WIDTH * (index + 1) * SAMPLE_TICKS) / RUSH_TICKS} ${HEIGHT * (1 - score / top)}`,
  );
  return `M0 ${HEIGHT} ${points.join(' ')}`;
}

/** The final score, and how it grew beside the player's best other run. */
export function ScoreGraph(): ReactNode {
  const { frames } = useGameShell<RushEngineTypes & { summary: TimedSummary }>();
  const { score, history } = frames.getState().state;
  const best = useGameStore(bestNote)?.split(' ').map(Number).filter(Number.isFinite);
  const top = Math.max(1, score, ...(best ?? []));
  const t = useTranslate();
  return (
    <>
      <div className="akp-final">
        <span className="akp-visually-hidden">{t('score')}</span> <CountUp value={score} />
      </div>
      <div className="akp-graph">
        <svg viewBox={`-1 -1 ${WIDTH + 2} ${HEIGHT + 2}`} role="img" aria-label={t('rush.graph')}>
          {best && <path d={lineOf(best, top)} className="akp-soft" strokeDasharray="3 4" />}
          <path d={lineOf(history, top)} data-akp-color="accent" />
        </svg>
        {best && <span className="akp-soft">{t('rush.bestRun', { score: best.at(-1) ?? 0 })}</span>}
      </div>
    </>
  );
}
