import type { InputHTMLAttributes, ReactNode } from 'react';
import { isComposing } from '../../devices/keys.js';
import { focusDialog } from './focusDialog.js';

interface TextFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  onEnter?(): void;
}

/** A line of text on a screen. Enter and Esc hand the keys back to the screen. */
export function TextField({ onEnter, onInput, ...native }: TextFieldProps): ReactNode {
  return (
    <input
      className="akp-input"
      type="text"
      // No form has this id, so a host's form around the game neither sends nor resets the field.
      form="akp-none"
      autoComplete="off"
      spellCheck="false"
      // The event does not bubble as far as React's listener: see `containFieldEvents`.
      onInputCapture={onInput}
      onKeyDown={(event) => {
        const { key, currentTarget, nativeEvent } = event;
        // From outside a shadow root this is no field, so a host's shortcuts would take the letters.
        if (key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
        if (!/^(Enter|Escape)$/.test(key) || isComposing(nativeEvent)) return;
        focusDialog(currentTarget);
        if (key !== 'Enter' || !onEnter) return;
        // Or the same press would go on to whatever has the focus next.
        event.preventDefault();
        onEnter();
      }}
      {...native}
    />
  );
}
