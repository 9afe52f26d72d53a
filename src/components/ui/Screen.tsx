import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { focusedIn } from '../../devices/focus.js';
import { isTextField } from '../../devices/page.js';
import type { ColorName } from '../../devices/palette.js';
import { useShell } from '../../store/hooks/context.js';
import { partAttributes } from './partAttributes.js';

interface ScreenProps {
  name: string;
  title: string;
  /** The ids of what is read out after the title. */
  describedBy?: string;
  /** When it changes, another button may lead, and the focus is placed again. */
  focusKey?: string;
  children: ReactNode;
}

/**
 * A dialog over the game alone. It is not modal, so the host page stays usable, and it moves the
 * focus only if the game already has it: to its `[data-autofocus]`, or else to itself.
 */
export function Screen({ name, title, describedBy, focusKey, children }: ScreenProps): ReactNode {
  const { store, focus } = useShell();
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const screen = element.current;
    const { focused: hasFocus, question } = store.getState();
    if (!screen || !hasFocus || (question && name !== 'question')) return;
    // This runs after the screen is painted, by when one of its fields may be in use.
    const focused = focusedIn(screen);
    if (focused && isTextField(focused)) return;
    // A game may keep its leading button beside the screen, to have it in play as well.
    const lead =
      screen.querySelector('[data-autofocus]') ??
      screen.parentElement?.querySelector(':scope > [data-autofocus]');
    ((lead ?? screen) as HTMLElement).focus({ preventScroll: true });
  }, [store, name, focusKey]);

  // A screen may take the focus when its removal is already due, too late for `keepFocus`.
  useLayoutEffect(() => {
    const screen = element.current as HTMLElement;
    return () => void (focusedIn(screen) && focus());
  }, [focus]);

  return (
    <div
      ref={element}
      {...partAttributes('screen')}
      role="dialog"
      aria-label={title}
      aria-describedby={describedBy}
      tabIndex={-1}
      data-screen={name}
    >
      {children}
    </div>
  );
}

export function Heading({
  color,
  children,
}: {
  color?: ColorName;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className="akp-heading"
      part="heading"
      role="heading"
      aria-level={2}
      data-akp-color={color}
    >
      {children}
    </div>
  );
}

/** A screen that is a card in the middle of the arena. */
export function Card({
  decoration,
  children,
  ...screen
}: ScreenProps & { decoration?: ReactNode }): ReactNode {
  return (
    <Screen {...screen}>
      <div className="akp-card akp-scroller" part="card">
        {children}
      </div>
      {decoration}
    </Screen>
  );
}
