import type { InputHTMLAttributes, ReactNode } from 'react';

/** React warns of a `value` with no bubbling handler. */
const ignore = (): void => {};

/** A slider or a colour field, which a host's form neither sends nor hears: see `containFieldEvents`. */
export function ValueField({
  onInput,
  ...native
}: InputHTMLAttributes<HTMLInputElement>): ReactNode {
  return <input {...native} form="akp-none" onInputCapture={onInput} onInput={ignore} />;
}
