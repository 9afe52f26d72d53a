import type { ReactNode } from 'react';
import { ROUND_COUNT, ROUND_TICKS } from '../../../../game/roll-a-ball/party/rounds.js';
import { clockText } from '../../../../store/config/formats.js';
import { useGameStore } from '../../../../store/hooks/context.js';
import { useTranslate } from '../../../../store/hooks/useTranslate.js';
import { Best, Stat } from '../../../parts/stats.js';
import { Scores, SeatScore, useScored } from '../Info.js';
import { Overlay } from '../Overlay.js';
import { yardName } from '../yards/model.js';
import { usePartySummary, type PartySummary } from './model.js';
import { gainText, standingsOf } from './standings.js';

export function Info(): ReactNode {
  const isSolo = usePartySummary(({ scores }) => scores.length === 1);
  const round = useScored(({ round }: PartySummary) => round, 1);
  const clock = useScored((summary) => summary.clock, clockText(ROUND_TICKS));
  return (
    <>
      <Scores />
      {isSolo && <Best />}
      <Stat name="party.round">{`${round}/${ROUND_COUNT}`}</Stat>
      <Stat name="roll-a-ball.time">{clock}</Stat>
    </>
  );
}

/** The leader first, each with what the last round brought them. */
function Standings(): ReactNode {
  const totals = usePartySummary((summary) => summary.totals);
  return (
    <div className="akp-cleared">
      <div className="akp-banner" role="status">
        {useTranslate()('party.standings', { round: totals.length })}
        {standingsOf(totals).map(({ seat, gains }) => (
          <div key={seat} className="akp-standing">
            <SeatScore seat={seat} />
            <span className="akp-soft">{gainText(gains.at(-1))}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

function BetweenRounds(): ReactNode {
  const isLive = useGameStore(
    ({ status, countdown, driver }) => status !== 'paused' && !countdown && driver.showsScore,
  );
  const stage = usePartySummary((summary) => summary.stage);
  const round = usePartySummary((summary) => summary.round);
  const level = usePartySummary((summary) => summary.level);
  const t = useTranslate();
  if (!isLive || stage === 'play') return null;
  if (stage === 'standings') return <Standings />;
  return (
    <div className="akp-banner">
      {yardName({ level }, t)}
      <div className="akp-label">{t('party.roundNumber', { round, rounds: ROUND_COUNT })}</div>
    </div>
  );
}

export const PartyOverlay = (): ReactNode => (
  <>
    <BetweenRounds />
    <Overlay />
  </>
);
