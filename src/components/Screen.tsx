import { useEffect, useRef, type ReactNode } from 'react';
import type { SheetName } from '../store/play.js';
import { useText } from '../store/useText.js';
import { Button } from './Button.js';
import { useGameSession } from './definition.js';
import { partAttributes } from './props.js';

interface ScreenProps {
  name: string;
  title: string;
  children: ReactNode;
}

/**
 * A dialog over the game alone. It is not modal, so the host page stays usable, and it moves the
 * focus only if the game already has it: to its `[data-autofocus]`, or else to itself.
 */
export function Screen({ name, title, children }: ScreenProps): ReactNode {
  const { store } = useGameSession();
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const screen = element.current;
    if (!screen || !store.getState().focused) return;
    // A game may keep its leading button beside the screen, to have it in play as well.
    const lead =
      screen.querySelector('[data-autofocus]') ??
      screen.parentElement?.querySelector(':scope > [data-autofocus]');
    ((lead ?? screen) as HTMLElement).focus({ preventScroll: true });
  }, [store]);

  return (
    <div
      ref={element}
      {...partAttributes('screen')}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      data-screen={name}
    >
      {children}
    </div>
  );
}

export function Heading({ hue, children }: { hue?: string; children: ReactNode }): ReactNode {
  return (
    <div className="akp-heading" role="heading" aria-level={2} data-hue={hue}>
      {children}
    </div>
  );
}

/** A screen that is a card in the middle of the arena. */
export function Card({ children, ...screen }: ScreenProps): ReactNode {
  return (
    <Screen {...screen}>
      <div className="akp-card akp-scroller">{children}</div>
    </Screen>
  );
}

export function SheetButtons({ sheets }: { sheets: SheetName[] }): ReactNode {
  const { open } = useGameSession();
  const text = useText();
  return (
    <div className="akp-row akp-minor">
      {sheets.map((sheet) => (
        <Button key={sheet} data-opens={sheet} onClick={() => open(sheet)}>
          {text(sheet)}
        </Button>
      ))}
    </div>
  );
}
