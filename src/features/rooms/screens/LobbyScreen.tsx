import type { ReactNode } from 'react';
import { Button } from '../../../components/ui/Button.js';
import { Card } from '../../../components/ui/Screen.js';
import { MIN_SEATS } from '../../../game/core/seats.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { NameField } from '../../scores/index.js';
import { useRooms, useRoomState } from '../hooks.js';
import { ConnectionQuality } from './ConnectionQuality.js';
import { Invitation } from './Invitation.js';
import { MatchSettings } from './MatchSettings.js';
import { SeatList } from './SeatList.js';

/** A small lobby scrolls, and its buttons may lie over what is under the name. */
const reveal = (note: Element | null): void => void note?.scrollIntoView({ block: 'nearest' });

export function LobbyScreen(): ReactNode {
  const { setReady, rename, leave } = useRooms();
  const { lobby, code, id, name } = useRoomState((state) => state);
  const t = useTranslate();
  if (!lobby || !code) return null;
  const own = lobby.seats.find((seat) => seat.id === id);
  const advice = lobby.playing
    ? 'inPlay'
    : lobby.seats.length < MIN_SEATS
      ? 'needsPlayers'
      : 'waiting';
  return (
    <Card name="lobby" title={t('room.lobby')}>
      <div className="akp-column">
        <Invitation code={code} />
        <MatchSettings lobby={lobby} />
      </div>
      <div className="akp-column">
        <SeatList lobby={lobby} />
        <NameField label={t('room.name')} name={name || (own?.name ?? '')} onRename={rename} />
        <div className="akp-ranked akp-name-refused" role="status">
          {own?.isNameRefused && <div ref={reveal}>{t('room.nameRefused')}</div>}
        </div>
        <div className="akp-row akp-lobby-buttons">
          <Button primary={!own?.isReady} data-autofocus onClick={() => setReady(!own?.isReady)}>
            {t(own?.isReady ? 'room.unready' : 'room.ready')}
          </Button>
          <Button onClick={leave}>{t('room.leave')}</Button>
        </div>
        <div className="akp-ranked" role="status">
          {t(`room.${advice}`)}
        </div>
        <ConnectionQuality />
      </div>
    </Card>
  );
}
