import type { ButtonHTMLAttributes, ReactNode } from 'react';
import { keyLabel } from '../../devices/keys.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { isSkippedByTab } from '../../store/session/state.js';
import { useKeyLabel } from './useKeyLabel.js';

type NativeProps = ButtonHTMLAttributes<HTMLButtonElement>;

interface ButtonProps extends NativeProps {
  /** The one that a screen leads with. */
  primary?: boolean;
  /** The action whose key does the same, shown beside the label. */
  action?: string;
}

/** For a control that Tab passes by while nobody plays. */
export const useTabIndex = (): number | undefined =>
  useShellState(isSkippedByTab) ? -1 : undefined;

/** A screen's button. */
export function Button({ primary, action = '', children, ...native }: ButtonProps): ReactNode {
  const code = useShellState((state) => state.settings.keys[action]?.[0]);
  const key = useKeyLabel()(action, code);
  return (
    <button
      type="button"
      className="akp-button"
      part={primary ? 'button primary-button' : 'button'}
      data-primary={primary}
      tabIndex={useTabIndex()}
      aria-keyshortcuts={keyLabel(code) || undefined}
      {...native}
    >
      {children}
      {key && <KeyCap>{key}</KeyCap>}
    </button>
  );
}

export function KeyCap({
  isSpoken,
  children,
}: {
  isSpoken?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <span className="akp-key" aria-hidden={!isSpoken}>
      {children}
    </span>
  );
}

interface InGameButtonProps extends NativeProps {
  onPress: () => void;
  /** Pressing it leaves the focus where it is. */
  skipsFocus?: boolean;
}

/**
 * A button that stays in view during play. A click or tap gives the keyboard to the game and not
 * to the button, which Space or Enter would otherwise press again.
 */
export function InGameButton({ onPress, skipsFocus, ...native }: InGameButtonProps): ReactNode {
  const shell = useShell();
  return (
    <button
      type="button"
      tabIndex={useTabIndex()}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        const isByPointer = event.detail > 0;
        onPress();
        if (isByPointer && !skipsFocus) shell.focus();
      }}
      {...native}
    />
  );
}
