import type { ReactNode } from 'react';
import { GAME_TICKS } from '../../../game/roll-a-ball/clock.js';
import { CUBE_COUNT } from '../../../game/roll-a-ball/cubes.js';
import { clockText } from '../../../store/config/formats.js';
import { useGameStore } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import type { Row } from '../../../store/shell/state.js';
import { Best, Stat } from '../../parts/stats.js';
import { CountUp } from '../../ui/CountUp.js';
import { useYardSummary, type RollABallSummary } from './model.js';
import { SEAT_COLORS } from './seats.js';

/** A value of the game in play, or `atStart` under a driver that shows no score. */
export function useScored<T, Shown = RollABallSummary>(
  select: (summary: Shown) => T,
  atStart: T,
): T {
  return useGameStore(({ driver, summary }) =>
    driver.showsScore ? select(summary as Shown) : atStart,
  );
}

export function SeatScore({ seat, isFinal }: { seat: number; isFinal?: boolean }): ReactNode {
  const score = useYardSummary(({ scores }) => scores[seat] ?? 0);
  return (
    <div className="akp-seat-score" data-stat="score" data-akp-color={SEAT_COLORS[seat]}>
      <span
        className="akp-seat-number"
        data-solid
        role="img"
        aria-label={useTranslate()('roll-a-ball.player', { player: seat + 1 })}
      >
        {seat + 1}
      </span>
      <span className="akp-value" translate="no">
        {isFinal ? <CountUp value={score} /> : score}
      </span>
    </div>
  );
}

/** Each active player's score, in their colour. */
export function Scores({ isFinal }: { isFinal?: boolean }): ReactNode {
  const count = useYardSummary(({ scores }) => scores.length);
  return (
    <div className="akp-seat-scores">
      {SEAT_COLORS.slice(0, count).map((color, seat) => (
        <SeatScore key={color} seat={seat} isFinal={isFinal} />
      ))}
    </div>
  );
}

export const FinalScore = (): ReactNode => <Scores isFinal />;

export function Info(): ReactNode {
  const isSolo = useYardSummary(({ scores }) => scores.length === 1);
  const cubes = useScored((summary) => summary.cubes, CUBE_COUNT);
  const clock = useScored((summary) => summary.clock, clockText(GAME_TICKS));
  return (
    <>
      <Scores />
      {isSolo && <Best />}
      <Stat name="roll-a-ball.cubes">{cubes}</Stat>
      <Stat name="roll-a-ball.time">{clock}</Stat>
    </>
  );
}

/** The time that a high score had left. */
export function ScoreNotes({ row }: { row: Row }): ReactNode {
  const t = useTranslate();
  return (
    row.tiebreak > 0 && (
      <span className="akp-notes">
        {t('roll-a-ball.timeLeft', { time: clockText(row.tiebreak) })}
      </span>
    )
  );
}
