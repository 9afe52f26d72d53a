import type { ReactNode } from 'react';
import { verdictOf } from '../../../components/screens/verdict.js';
import { Button } from '../../../components/ui/Button.js';
import { Confetti } from '../../../components/ui/Confetti.js';
import { Card, Heading } from '../../../components/ui/Screen.js';
import { SheetButton } from '../../../components/ui/SheetButtons.js';
import { Slot } from '../../../components/ui/Slot.js';
import { useGameShell } from '../../../components/ui/useGameShell.js';
import { TICKS_PER_SECOND } from '../../../game/core/rules.js';
import type { Absence } from '../../../online/roomProtocol.js';
import { useGameStore, usePlugins } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { sheetOf } from '../../../store/shell/shell.js';
import { useRooms, useRoomState } from '../hooks.js';
import { nameOf } from '../news.js';
import { mayPass } from '../problems.js';
import { absencesOf, whoIsLeft } from '../result.js';

function AbsenceNote({ hasLeft, botTicks }: Absence): ReactNode {
  const t = useTranslate();
  const seconds = Math.ceil(botTicks / TICKS_PER_SECOND);
  const notes = [hasLeft && t('room.left'), seconds > 0 && t('room.botPlayed', { seconds })];
  const text = notes.filter(Boolean).join(' · ');
  return text && <span className="akp-soft">{text}</span>;
}

/** A rematch, or once the room has gone, the reason and a way on. */
function NextSteps(): ReactNode {
  const { setReady, retry, open, leave } = useRooms();
  const nextSeats = useRoomState((state) => state.lobby?.seats);
  const problem = useRoomState((state) => state.problem);
  const remaining = useRoomState(whoIsLeft);
  const t = useTranslate();

  function primary(): [label: string, act: () => void] {
    if (problem) return mayPass(problem) ? ['tryAgain', retry] : ['room.otherCode', open];
    const isAlone = remaining === 'nobody';
    return [isAlone ? 'room.backToRoom' : 'room.rematch', () => setReady(!isAlone)];
  }

  function note(): string | undefined {
    if (problem) return t(`room.problem.${problem}`);
    if (remaining) return t(`room.remaining.${remaining}`);
    const eager = nextSeats?.findIndex(({ id, isReady }) => id !== null && isReady) ?? -1;
    return (
      nextSeats?.[eager] && t('room.wantsRematch', { name: nameOf(nextSeats[eager], eager, t) })
    );
  }

  const [label, act] = primary();
  return (
    <>
      <div className="akp-row">
        <Button primary action={problem ? undefined : 'restart'} onClick={act}>
          {t(label)}
        </Button>
        <Button action="quit" onClick={leave}>
          {t('room.leave')}
        </Button>
      </div>
      <div className="akp-ranked akp-rematch" role="status" data-ranked={!remaining && !problem}>
        {note()}
      </div>
    </>
  );
}

/** The end of a match: the best first and any who left last, and a way to the next. */
export function RoomResult(): ReactNode {
  const { game } = useGameShell();
  const { definitions } = useRooms();
  const canShare = !!sheetOf(usePlugins(), 'share');
  const match = useRoomState((state) => state.match);
  const absences = useRoomState(absencesOf);
  const summary = useGameStore((state) => state.summary);
  const run = useGameStore((state) => state.run);
  const t = useTranslate();
  if (!match) return null;
  const verdict = verdictOf(game, { summary, run }, t);
  const rows = match.seats
    .map((player, seat) => ({
      seat,
      name: nameOf(player, seat, t),
      score: summary.scores?.[seat] ?? 0,
      absence: absences[seat] ?? { hasLeft: false, botTicks: 0 },
    }))
    .sort((a, b) => Number(a.absence.hasLeft) - Number(b.absence.hasLeft) || b.score - a.score);

  return (
    <Card name="over" title={verdict.text} decoration={verdict.isWin && <Confetti />}>
      <div className="akp-column">
        <Heading color={verdict.color}>{verdict.text}</Heading>
        <ol className="akp-scores akp-seats" part="scores" aria-label={t('room.players')}>
          {rows.map(({ seat, name, score, absence }) => (
            <li key={seat} aria-current={seat === match.seat}>
              <span className="akp-seat-name">
                <bdi>{name}</bdi> <AbsenceNote {...absence} />
              </span>
              <span
                className={`akp-points akp-value${absence.hasLeft ? ' akp-soft' : ''}`}
                data-akp-color={
                  absence.hasLeft ? undefined : definitions[run.mode]?.colorOf(seat, match.seat)
                }
              >
                {score}
              </span>
            </li>
          ))}
        </ol>
        <Slot name="gameOver" />
        <NextSteps />
        <div className="akp-row akp-minor">
          {canShare && <SheetButton name="share" hiddenWith="replay" />}
        </div>
      </div>
    </Card>
  );
}
