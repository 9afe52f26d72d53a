import { useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import type { SheetName } from '../../store/play.js';
import { usePlay } from '../../store/usePlay.js';
import { useText } from '../../store/useText.js';
import { Button } from '../Button.js';
import { useGameSession } from '../definition.js';
import { Heading, Screen } from '../Screen.js';
import { MuteTool } from '../Tool.js';
import { About } from './About.js';
import { Help } from './Help.js';
import { HighScores } from './HighScores.js';
import { Settings } from './Settings.js';

const SHEETS: Record<SheetName, ComponentType> = {
  highScores: HighScores,
  help: Help,
  settings: Settings,
  about: About,
};

/** The screens that need room to read: each covers the game's whole box, and scrolls inside it. */
export function Sheets(): ReactNode {
  const { store, root, open } = useGameSession();
  const name = usePlay((play) => play.sheet);
  const text = useText();

  const lastOpen = useRef(name);
  useEffect(() => {
    if (lastOpen.current && !name && store.getState().focused) {
      const opener = root.current?.querySelector<HTMLElement>(`[data-opens=${lastOpen.current}]`);
      opener?.focus({ preventScroll: true });
    }
    lastOpen.current = name;
  }, [name, root, store]);

  if (!name) return null;
  const Content = SHEETS[name];
  return (
    <Screen key={name} name="sheet" title={text(name)}>
      <div className="akp-sheet-bar">
        <Button data-autofocus onClick={() => open(null)}>
          {text('back')}
        </Button>
        <Heading>{text(name)}</Heading>
        <MuteTool />
      </div>
      <div className="akp-sheet akp-scroller" role="region" aria-label={text(name)} tabIndex={0}>
        <Content />
      </div>
    </Screen>
  );
}
