import { createContext, useContext, useRef, type ReactNode } from 'react';
import { useShell } from '../../store/hooks/context.js';
import { ErrorBoundary } from './ErrorBoundary.js';

/** A site's own content on the game's screens. */
export interface Slots {
  /** In place of the game's name on the title screen: a logo, say. */
  title?: ReactNode;
  /** Under the final score: a call to action, say. */
  gameOver?: ReactNode;
}

export const SlotsContext = /* @__PURE__ */ createContext<Slots | undefined>(undefined);

/** The custom element's value for `slots`. Its content is its own children, which the browser places. */
export const NATIVE_SLOTS: Slots = {};

const NATIVE_NAMES = { title: 'title', gameOver: 'game-over' };

/** A site's own content, or else `children`. Content that throws is left out and reported. */
export function Slot({ name, children }: { name: keyof Slots; children?: ReactNode }): ReactNode {
  const { warn } = useShell();
  const slots = useContext(SlotsContext);
  const reported = useRef<string>(undefined);

  /** Only once: content is tried at each render of the host, which `onError` may itself cause. */
  function report(cause: unknown): void {
    if (reported.current !== String(cause)) warn(cause, '');
    reported.current = String(cause);
  }

  if (slots === NATIVE_SLOTS) return <slot name={NATIVE_NAMES[name]}>{children}</slot>;
  if (!slots?.[name]) return children;
  return (
    <div className="akp-slot" data-slot={name}>
      <ErrorBoundary attempt={0} onError={report}>
        {slots[name]}
      </ErrorBoundary>
    </div>
  );
}
