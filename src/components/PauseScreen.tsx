import type { ReactNode } from 'react';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession } from './definition.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { Screen } from './Screen.js';

export function PauseScreen(): ReactNode {
  const { resume } = useGameSession();
  const text = useText();
  return (
    <Screen name="pause" title={text('paused')}>
      <div className="akp-row">
        <Button primary data-autofocus action="pause" onClick={resume}>
          {text('resume')}
        </Button>
        <RestartAndQuit />
      </div>
    </Screen>
  );
}
