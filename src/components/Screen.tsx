import { useEffect, useRef, type ReactNode } from 'react';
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
    (screen.querySelector<HTMLElement>('[data-autofocus]') ?? screen).focus({
      preventScroll: true,
    });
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
      <div className="akp-card">
        <div className="akp-heading">{title}</div>
        {children}
      </div>
    </div>
  );
}
