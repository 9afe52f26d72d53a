import type { ReactNode } from 'react';
import { DAILY } from '../../../../game/core/rules.js';
import { medalFor } from '../../../../game/roll-a-ball/tour/medals.js';
import type { Medal } from '../../../../game/roll-a-ball/types.js';
import { YARD_COUNT } from '../../../../game/roll-a-ball/yards/levels.js';
import { yardOf } from '../../../../game/roll-a-ball/yards/yard.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useIsFree } from '../../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { tableRows } from '../../../../store/session/records.js';
import type { Row } from '../../../../store/shell/state.js';
import { Stat } from '../../../parts/stats.js';
import { RestartAndQuit } from '../../../screens/RestartAndQuit.js';
import { FurthestLevelButton } from '../../../screens/StartButtons.js';
import { Button } from '../../../ui/Button.js';
import { stopwatchText } from '../../../ui/clockText.js';
import { Figure } from '../../../ui/Figure.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { useScored } from '../Info.js';
import { CrampedStart } from '../SeatPicker.js';
import { MedalIcon, MedalTime, MedalTimes } from './Medals.js';
import { ticksOfRow, useTourSummary, type TourSummary, type TourTypes } from './model.js';
import { bestMedal, isOpen } from './progress.js';

/** The best time in the table on show, in ticks; 0 for none. */
function useBestTicks(): number {
  const { game } = useGameShell();
  return useGameStore((state) => tableRows(game, state).map(ticksOfRow)[0] ?? 0);
}

const useIsDaily = (): boolean => useGameStore(({ run }) => run.mode === DAILY);

function useMayChangeYard(): boolean {
  const isDaily = useIsDaily();
  return useIsFree('level') && !isDaily;
}

export function Info(): ReactNode {
  const total = useTourSummary((summary) => yardOf(summary).cubes.length);
  const clock = useScored(({ clock }) => clock, stopwatchText(0, 1));
  const taken = useScored(({ score }) => score, 0);
  const medal = useScored<Medal | null, TourSummary>(({ medal }) => medal, 'gold');
  const best = useBestTicks();
  return (
    <>
      <Stat name="roll-a-ball.time">{clock}</Stat>
      <Stat name="tour.target">{medal ? <MedalTime medal={medal} isEarned /> : '–'}</Stat>
      <Stat name="best">{best > 0 ? stopwatchText(best, 1) : '–'}</Stat>
      <Stat name="tour.cubes">{`${taken}/${total}`}</Stat>
    </>
  );
}

/** The times to beat, and a way to the furthest level that the player has unlocked. */
export function TitleControls(): ReactNode {
  const level = useTourSummary((summary) => summary.level);
  const awards = useGameStore(({ records }) => records.awards);
  const best = useBestTicks();
  const isDaily = useIsDaily();
  const earned = isDaily
    ? best
      ? medalFor(yardOf({ level }).plan, best)
      : null
    : bestMedal(awards, level);
  return (
    <>
      <MedalTimes earned={earned} />
      <div className="akp-row">
        <FurthestLevelButton label="tour.play" />
        <CrampedStart />
      </div>
    </>
  );
}

export function FinalScore(): ReactNode {
  const { medal, tick, won } = useGameShell<TourTypes>().frames.getState().state;
  return (
    <>
      {won && (
        <div className="akp-final">
          <span className="akp-timed">
            {medal && <MedalIcon medal={medal} />}
            <Figure>{stopwatchText(tick)}</Figure>
          </span>
        </div>
      )}
      <MedalTimes earned={medal} />
    </>
  );
}

export function ResultButtons(): ReactNode {
  const { restartWith } = useGameShell<TourTypes>();
  const next = useTourSummary(({ level }) => level + 1);
  const hasMedal = useTourSummary(({ won, medal }) => won && !!medal);
  const isNextOpen = useGameStore(({ records }) => isOpen(records.awards, next));
  const goesOn = useMayChangeYard() && isNextOpen && next <= YARD_COUNT;
  const t = useTranslate();
  return (
    <>
      {goesOn && (
        <Button primary={hasMedal} onClick={() => restartWith({ setup: { level: next } })}>
          {t('tour.next')}
        </Button>
      )}
      <RestartAndQuit leads={!goesOn || !hasMedal} />
    </>
  );
}

export function ScoreNotes({ row }: { row: Row }): ReactNode {
  const medal = useTourSummary((summary) => medalFor(yardOf(summary).plan, ticksOfRow(row)));
  return medal && <MedalIcon medal={medal} />;
}
