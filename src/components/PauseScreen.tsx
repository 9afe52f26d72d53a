import type { ReactNode } from 'react';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession } from './definition.js';
import { RestartAndQuit } from './RestartAndQuit.js';
import { Card, Heading, SheetButtons } from './Screen.js';

export function PauseScreen(): ReactNode {
  const { resume } = useGameSession();
  const text = useText();
  return (
    <Card name="pause" title={text('paused')}>
      <Heading>{text('paused')}</Heading>
      <div className="akp-row">
        <Button primary data-autofocus action="pause" onClick={resume}>
          {text('resume')}
        </Button>
        <RestartAndQuit />
      </div>
      <SheetButtons sheets={['help', 'settings']} />
    </Card>
  );
}
