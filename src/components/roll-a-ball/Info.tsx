import type { ReactNode } from 'react';
import { GAME_TICKS } from '../../game/roll-a-ball/clock.js';
import { CUBE_COUNT } from '../../game/roll-a-ball/cubes.js';
import type { Row } from '../../store/profile/format.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Best, Stat } from '../stats.js';
import { clockText } from './results.js';
import { partyOf, SEAT_HUES, type Party } from './seats.js';

/** A value of the game in play. The autopilot's show is unscored, so there it is `atStart`. */
const useShown = <T,>(select: (party: Party) => T, atStart: T): T =>
  usePlay((play) => (play.status === 'ready' ? atStart : select(partyOf(play))));

function SeatScore({ seat }: { seat: number }): ReactNode {
  const score = useShown((party) => party.players[seat]?.score, 0);
  return (
    <div className="akp-seat-score" data-stat="score" data-hue={SEAT_HUES[seat]}>
      <span
        className="akp-seat-number"
        data-solid
        role="img"
        aria-label={useText()('roll-a-ball.player', { player: seat + 1 })}
      >
        {seat + 1}
      </span>
      <span className="akp-value" translate="no">
        {score}
      </span>
    </div>
  );
}

/** Each active player's score, in their colour. */
export function Scores(): ReactNode {
  const count = usePlay((play) => partyOf(play).players.length);
  return (
    <div className="akp-seat-scores">
      {SEAT_HUES.slice(0, count).map((hue, seat) => (
        <SeatScore key={hue} seat={seat} />
      ))}
    </div>
  );
}

export function Info(): ReactNode {
  const isSolo = usePlay((play) => partyOf(play).players.length === 1);
  const cubes = useShown((party) => party.cubes.length, CUBE_COUNT);
  const clock = useShown((party) => clockText(party.ticksLeft), clockText(GAME_TICKS));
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
export function Notes({ row }: { row: Row }): ReactNode {
  return <span className="akp-notes">{clockText(row.tiebreak)}</span>;
}
