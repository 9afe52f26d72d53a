import type { ReactNode } from 'react';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession } from './definition.js';

export function RestartAndQuit({ leads }: { leads?: boolean }): ReactNode {
  const { restart, quit } = useGameSession();
  const text = useText();
  return (
    <>
      <Button primary={leads} action="restart" onClick={restart}>
        {text('restart')}
      </Button>
      <Button action="quit" onClick={quit}>
        {text('quit')}
      </Button>
    </>
  );
}
