import type { ReactNode } from 'react';
import { useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { isUnderWay } from '../../store/session/state.js';
import { FullscreenButton } from '../parts/buttons.js';
import { InfoPanel } from '../parts/InfoPanel.js';
import { Button } from '../ui/Button.js';
import { FeatureSlot } from '../ui/FeatureSlot.js';
import { SheetButtons } from '../ui/SheetButtons.js';
import { useGameShell } from '../ui/useGameShell.js';
import { PauseRow } from './PauseRow.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { NewGameButton } from './StartButtons.js';

function GameMenu(): ReactNode {
  const { game, resume } = useGameShell();
  const status = useShellState((state) => state.status);
  const t = useTranslate();
  const { MenuControls } = game.view.components;
  return (
    <div className="akp-menu">
      <PauseRow>
        <FeatureSlot name="offer" />
        {status === 'ready' && <NewGameButton />}
        {isUnderWay({ status }) && (
          <Button primary onClick={resume}>
            {t('resume')}
          </Button>
        )}
        {status !== 'ready' && <RestartAndQuit leads={status === 'over'} />}
        <FullscreenButton />
      </PauseRow>
      {MenuControls && <MenuControls />}
      <SheetButtons />
      <InfoPanel />
    </div>
  );
}

/** All that a small box has no room for beside the arena. */
export const Menu = (): ReactNode => (
  <FeatureSlot name="menu">
    <GameMenu />
  </FeatureSlot>
);
