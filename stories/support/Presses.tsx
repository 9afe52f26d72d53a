import type { Decorator } from '@storybook/react-vite';
import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ARCADE_MESSAGES } from '../../src/components/arcade/messages.js';
import { poll } from './poll.js';

const findButton = (box: HTMLElement, label: string): HTMLButtonElement | undefined =>
  [...box.querySelectorAll('button')].find(
    (button) =>
      !button.disabled &&
      !button.closest('[data-answered=true]') &&
      (button.ariaLabel ?? button.textContent).startsWith(label),
  );

/** The arcade's picker stays while a game loads, and has buttons of the same names as the game's. */
const isLoading = (box: HTMLElement): boolean =>
  !!findButton(box, ARCADE_MESSAGES['arcade.loading']);

function pressWithoutFocus(box: HTMLElement, button: HTMLButtonElement): void {
  // A question takes the focus as it opens, which would scroll a docs page and start the music.
  box.inert = true;
  flushSync(() => button.click());
  box.inert = false;
}

function Presses({ labels, children }: { labels: string[]; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = box.current as HTMLElement;
    const left = [...labels];
    let root = element.querySelector('.akp-root');
    return poll(() => {
      const button = findButton(element, left[0] as string);
      if (!button || isLoading(element)) return false;
      // A game that has just taken the picker's place has yet to run its effects.
      const before = root;
      root = element.querySelector('.akp-root');
      if (root !== before) return false;
      pressWithoutFocus(element, button);
      left.shift();
      return left.length === 0;
    });
  }, [labels]);

  return <div ref={box}>{children}</div>;
}

/**
 * Presses the buttons in a story's `presses`, each as it appears. A play function cannot open a
 * screen for the reader, since a docs page does not run it.
 */
export const withPresses: Decorator = (story, { parameters: { presses }, args }) =>
  presses?.length > 0 ? (
    <Presses key={JSON.stringify(args)} labels={presses}>
      {story()}
    </Presses>
  ) : (
    story()
  );
