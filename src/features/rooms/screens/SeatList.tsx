import type { ReactNode } from 'react';
import { nameOf } from '../news.js';
import type { Lobby, Seat } from '../../../online/roomProtocol.js';
import { useIsFree } from '../../../store/hooks/useRestrictions.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { focusDialog } from '../../../components/ui/focusDialog.js';
import { Button } from '../../../components/ui/Button.js';
import { Icon, ICONS } from '../../../components/ui/Icon.js';
import { useRooms, useRoomState } from '../hooks.js';

const readiness = ({ isAway, isReady }: Seat): string =>
  isAway ? 'room.away' : isReady ? 'room.isReady' : 'room.notReady';

/** Who has each seat of the next match. The host can add a bot, and remove anyone else. */
export function SeatList({ lobby }: { lobby: Lobby }): ReactNode {
  const { choose, remove, definitions } = useRooms();
  const ownId = useRoomState((state) => state.id);
  const mayAddBots = useIsFree('players');
  const t = useTranslate();
  const { seats, hostId, settings } = lobby;
  const { rules, colorOf } = definitions[settings.mode] ?? {};
  const isHost = hostId === ownId;
  const bots = seats.filter(({ id }) => id === null).length;
  const ownSeat = seats.findIndex(({ id }) => id === ownId);

  /** Moves the focus to the dialog first, since the action removes the pressed button. */
  const act = (action: () => void) => (event: { currentTarget: Element }) => {
    focusDialog(event.currentTarget);
    action();
  };

  function taken(player: Seat, seat: number): ReactNode {
    const { id, isReady, isAway } = player;
    const name = nameOf(player, seat, t);
    const roles = [id === ownId && t('room.you'), id === hostId && t('room.host')].filter(Boolean);
    return (
      <>
        <span className="akp-seat-name">
          <bdi>{name}</bdi> <span className="akp-soft">{roles.join(' · ')}</span>
        </span>
        <span className={isReady && !isAway ? 'akp-is-ready' : 'akp-soft'}>
          {t(readiness(player))}
        </span>
        {isHost && id !== ownId && (
          <Button
            className="akp-watch"
            aria-label={t('room.remove', { name })}
            onClick={act(() => (id === null ? choose({ bots: bots - 1 }) : remove(id)))}
          >
            <Icon path={ICONS.close} />
          </Button>
        )}
      </>
    );
  }

  const free = (seat: number): ReactNode => (
    <>
      <span className="akp-seat-name akp-soft">{t('room.freeSeat')}</span>
      {isHost && mayAddBots && seat === seats.length && (
        <Button onClick={act(() => choose({ bots: bots + 1 }))}>{t('room.addBot')}</Button>
      )}
    </>
  );

  return (
    <ol
      className="akp-scores akp-seats akp-minor"
      aria-label={t('room.players')}
      aria-live="polite"
    >
      {Array.from({ length: rules?.maxSeats ?? 0 }, (_, seat) => (
        <li key={seat} aria-current={seat === ownSeat}>
          <span data-akp-color={colorOf?.(seat, ownSeat)}>
            <span className="akp-seat-number" data-solid>
              {seat + 1}
            </span>
          </span>
          {seats[seat] ? taken(seats[seat], seat) : free(seat)}
        </li>
      ))}
    </ol>
  );
}
