import type { ReactNode } from 'react';
import { useEmbed, useEmbedState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { FullscreenButton } from '../parts/buttons.js';
import { Button } from '../ui/Button.js';
import { SheetButtons } from '../ui/Screen.js';
import { useRooms } from './hooks.js';

/** Nobody can pause a room, so the match shows through this. */
export function RoomMenu(): ReactNode {
  const { openSheet, confirm } = useEmbed();
  const { leave } = useRooms();
  const isPlaying = useEmbedState((state) => state.status === 'playing');
  const t = useTranslate();

  function askToLeave(): void {
    confirm({
      text: t('room.leaveQuestion'),
      losses: isPlaying ? [t('room.loss.match')] : [],
      answers: { 'room.leave': leave },
    });
  }

  return (
    <div className="akp-card akp-room-menu">
      {isPlaying && <div className="akp-strong">{t('room.menu')}</div>}
      <div className="akp-row">
        <Button primary onClick={() => openSheet(null)}>
          {t(isPlaying ? 'room.backToGame' : 'back')}
        </Button>
        <Button onClick={askToLeave}>{t('room.leave')}</Button>
        <FullscreenButton />
      </div>
      <SheetButtons sheets={['help', 'settings']} />
    </div>
  );
}
