import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import type { Choices } from './choices.js';
import { addressOf, openPage, useVisit } from './visit.js';

interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: Partial<Choices>;
  /** The game that it leads to makes a room. */
  wantsRoom?: boolean;
}

/** Leads to other choices without loading the page again. */
export function Link({ to, wantsRoom = false, children, ...native }: LinkProps): ReactNode {
  const choices = useVisit((visit) => visit.choices);

  function onClick(event: MouseEvent): void {
    // These ask for another tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    openPage(to, wantsRoom);
    scrollTo(0, 0);
  }

  return (
    <a {...native} href={addressOf({ ...choices, ...to })} onClick={onClick}>
      {children}
    </a>
  );
}
