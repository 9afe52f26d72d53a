import type { ReactNode } from 'react';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isInRoom } from '../../store/session/room.js';
import { FullscreenButton } from '../parts/buttons.js';
import { InfoPanel } from '../parts/InfoPanel.js';
import { RoomMenu } from '../rooms/load.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { SheetButtons } from '../ui/Screen.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { ContinueButton, SaveRow } from './SavedGame.js';

/** All that a small box has no room for beside the arena. */
export function Menu(): ReactNode {
  const { game, start } = useSession();
  const status = useEmbedState((state) => state.status);
  const t = useTranslate();
  const { MenuControls } = game.view.components;
  if (useSessionState(isInRoom)) return <RoomMenu />;
  return (
    <div className="akp-menu">
      <SaveRow>
        <ContinueButton />
        {status !== 'over' && (
          <Button primary onClick={start}>
            {t(status === 'ready' ? 'newGame' : 'resume')}
          </Button>
        )}
        {status !== 'ready' && <RestartAndQuit leads={status === 'over'} />}
        <FullscreenButton />
      </SaveRow>
      {MenuControls && <MenuControls />}
      <SheetButtons />
      <InfoPanel />
    </div>
  );
}
