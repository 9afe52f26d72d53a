import type { ReactNode } from 'react';
import { nameOf } from '../../online/rooms/news.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useSession } from '../root/useSession.js';
import { verdictOf } from '../screens/verdict.js';
import { Button } from '../ui/Button.js';
import { Confetti } from '../ui/Confetti.js';
import { Card, Heading, SheetButtons } from '../ui/Screen.js';
import { Slot } from '../ui/Slot.js';
import { useRooms, useRoomState } from './hooks.js';

/** The end of a match: the best first, and a way to the next. */
export function RoomResult(): ReactNode {
  const { game } = useSession();
  const { setReady, leave, definitions } = useRooms();
  const match = useRoomState((state) => state.match);
  const nextSeats = useRoomState((state) => state.lobby?.seats);
  const summary = useSessionState((state) => state.summary);
  const run = useSessionState((state) => state.run);
  const t = useTranslate();
  if (!match) return null;
  const verdict = verdictOf(game, { summary, run }, t);
  const rows = match.seats
    .map((player, seat) => ({
      seat,
      name: nameOf(player, seat, t),
      score: summary.scores?.[seat] ?? 0,
    }))
    .sort((a, b) => b.score - a.score);
  const eager = nextSeats?.findIndex(({ id, isReady }) => id !== null && isReady) ?? -1;

  return (
    <Card name="over" title={verdict.text} decoration={verdict.isWin && <Confetti />}>
      <div className="akp-column">
        <Heading color={verdict.color}>{verdict.text}</Heading>
        <ol className="akp-scores akp-seats" part="scores" aria-label={t('room.players')}>
          {rows.map(({ seat, name, score }) => (
            <li key={seat} aria-current={seat === match.seat}>
              <bdi className="akp-seat-name">{name}</bdi>
              <span
                className="akp-points akp-value"
                data-akp-color={definitions[run.mode]?.colorOf(seat, match.seat)}
              >
                {score}
              </span>
            </li>
          ))}
        </ol>
        <Slot name="gameOver" />
        <div className="akp-row">
          <Button primary action="restart" onClick={() => setReady(true)}>
            {t('room.rematch')}
          </Button>
          <Button action="quit" onClick={leave}>
            {t('room.leave')}
          </Button>
        </div>
        <div className="akp-ranked" role="status" data-ranked>
          {nextSeats?.[eager] &&
            t('room.wantsRematch', { name: nameOf(nextSeats[eager], eager, t) })}
        </div>
        <SheetButtons sheets={['share']} />
      </div>
    </Card>
  );
}
