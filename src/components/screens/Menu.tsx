import type { ReactNode } from 'react';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isInRoom } from '../../store/session/room.js';
import { isUnderWay } from '../../store/session/state.js';
import { FullscreenButton } from '../parts/buttons.js';
import { InfoPanel } from '../parts/InfoPanel.js';
import { RoomMenu } from '../rooms/load.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';
import { SheetButtons } from '../ui/Screen.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { OfferedSave, SaveRow } from './SavedGame.js';
import { NewGameButton } from './StartButtons.js';

/** All that a small box has no room for beside the arena. */
export function Menu(): ReactNode {
  const { game, resume } = useSession();
  const status = useEmbedState((state) => state.status);
  const t = useTranslate();
  const { MenuControls } = game.view.components;
  if (useSessionState(isInRoom)) return <RoomMenu />;
  return (
    <div className="akp-menu">
      <SaveRow>
        <OfferedSave />
        {status === 'ready' && <NewGameButton />}
        {isUnderWay({ status }) && (
          <Button primary onClick={resume}>
            {t('resume')}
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
