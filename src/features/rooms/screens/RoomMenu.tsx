import type { ReactNode } from 'react';
import { FullscreenButton } from '../../../components/parts/buttons.js';
import { Button } from '../../../components/ui/Button.js';
import { SheetButton } from '../../../components/ui/SheetButtons.js';
import { useShell, useShellState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { useRooms } from '../hooks.js';

/** Nobody can pause a room, so the match shows through this. */
export function RoomMenu(): ReactNode {
  const { openSheet, confirm } = useShell();
  const { leave } = useRooms();
  const isPlaying = useShellState((state) => state.status === 'playing');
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
      <div className="akp-row akp-minor">
        <SheetButton name="help" />
        <SheetButton name="settings" />
      </div>
    </div>
  );
}
