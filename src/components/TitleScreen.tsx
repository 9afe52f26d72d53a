import type { ReactNode } from 'react';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession } from './definition.js';
import { Screen } from './Screen.js';

export function TitleScreen(): ReactNode {
  const { game, start } = useGameSession();
  const text = useText();
  return (
    <Screen name="title" title={text(`${game.id}.title`)}>
      <div className="akp-soft">{text(`${game.id}.tagline`)}</div>
      <Button primary data-autofocus onClick={start}>
        {text('newGame')}
      </Button>
    </Screen>
  );
}
