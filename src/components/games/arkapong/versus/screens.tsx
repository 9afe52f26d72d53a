import type { ReactNode } from 'react';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useIsFree } from '../../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import type { Run } from '../../../../store/session/model.js';
import { isWatching } from '../../../../store/session/state.js';
import type { Row } from '../../../../store/shell/state.js';
import { Stat } from '../../../parts/stats.js';
import { NewGameButton } from '../../../screens/StartButtons.js';
import { Button } from '../../../ui/Button.js';
import { useGameShell } from '../../../ui/useGameShell.js';
import { ActiveOptions } from '../Info.js';
import { SIDE_COLORS } from '../symbols.js';
import { hasFriend } from './controls.js';
import { useVersusSummary } from './model.js';

/** The names of the seats' messages. A replay does not say who played, so its seats are numbered. */
export const namesOf = (seats: Run['seats'], isWatched: boolean): readonly [string, string] =>
  isWatched || hasFriend(seats)
    ? ['versus.player1', 'versus.player2']
    : ['versus.you', 'versus.bot'];

export function Info(): ReactNode {
  const [right, left] = useVersusSummary((summary) => summary.scores) ?? [];
  const names = namesOf(
    useGameStore((state) => state.run.seats),
    useGameStore(isWatching),
  );
  return (
    <>
      <Stat name={names[1]}>
        <span data-akp-color={SIDE_COLORS.left}>{left}</span>
      </Stat>
      <ActiveOptions />
      <Stat name={names[0]}>
        <span data-akp-color={SIDE_COLORS.right}>{right}</span>
      </Stat>
    </>
  );
}

/** The winner's points come first. */
export function FinalScore(): ReactNode {
  const scores = useVersusSummary((summary) => summary.scores);
  return (
    <div className="akp-final" translate="no">
      {`${Math.max(...scores)}–${Math.min(...scores)}`}
    </div>
  );
}

/** A row's tiebreak is the computer's points, negated. */
export const ScoreNotes = ({ row }: { row: Row }): ReactNode => (
  <span className="akp-notes">{`${row.score}–${Math.abs(row.tiebreak)}`}</span>
);

export function OpponentPicker(): ReactNode {
  const { chooseSeats } = useGameShell();
  const isFriend = useGameStore((state) => hasFriend(state.run.seats));
  const t = useTranslate();
  return (
    <>
      {useIsFree('players') && (
        <div className="akp-row akp-minor" role="group" aria-label={t('versus.opponent')}>
          {t('versus.opponent')}
          <Button aria-pressed={!isFriend} onClick={() => chooseSeats(['keyboard', 'bot'])}>
            {t('versus.bot')}
          </Button>
          <Button aria-pressed={isFriend} onClick={() => chooseSeats(['keyboard', 'keyboard'])}>
            {t('versus.friend')}
          </Button>
        </div>
      )}
      <NewGameButton />
    </>
  );
}
