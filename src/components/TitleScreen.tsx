import type { ReactNode } from 'react';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession } from './definition.js';
import { Card, Heading, SheetButtons } from './Screen.js';

export function TitleScreen(): ReactNode {
  const { game, start } = useGameSession();
  const text = useText();
  const title = text(`${game.id}.title`);
  return (
    <Card name="title" title={title}>
      <Heading>{title}</Heading>
      <div className="akp-soft">{text(`${game.id}.tagline`)}</div>
      {game.TitleControls ? (
        <game.TitleControls />
      ) : (
        <Button primary data-autofocus onClick={start}>
          {text('newGame')}
        </Button>
      )}
      <SheetButtons sheets={['highScores', 'help', 'settings', 'about']} />
    </Card>
  );
}
