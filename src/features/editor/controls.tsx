/** The editor's buttons and fields. React cannot control a field here, since its events do not bubble: see `containFieldEvents`. */
import { useEffect, useRef, type InputHTMLAttributes, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { TextField } from '../../components/ui/TextField.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { Choices } from './format.js';

interface ActionProps {
  /** The name of its label's message. */
  name: string;
  /** Shown in place of the label. */
  sign?: string;
  onPress(): void;
  isEnabled?: boolean;
}

export function Action({ name, sign, onPress, isEnabled = true }: ActionProps): ReactNode {
  const label = useTranslate()(name);
  return (
    // Not `disabled`, which would drop the focus as it took effect.
    <Button
      aria-disabled={!isEnabled}
      aria-label={sign && label}
      title={sign && label}
      onClick={() => isEnabled && onPress()}
    >
      {sign ?? label}
    </Button>
  );
}

interface FieldProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  label: ReactNode;
  value: string;
  /** Without them, the value is typed. */
  choices?: Choices;
  onChange(value: string): void;
}

export function Field({ label, value, choices, onChange, ...native }: FieldProps): ReactNode {
  const element = useRef<HTMLLabelElement>(null);
  const t = useTranslate();
  useEffect(() => {
    const field = element.current?.lastElementChild as HTMLInputElement;
    // What is being typed may end in a space, which the value has not.
    if (choices || !field.matches(':focus')) field.value = value;
  });
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    onChange(currentTarget.value);
  return (
    <label ref={element} className="akp-labelled">
      <span>{label}</span>
      {choices ? (
        <select
          className="akp-input"
          form="akp-none"
          defaultValue={value}
          onInputCapture={onInput}
          onKeyDown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
        >
          {choices.map(([each, name]) => (
            <option key={each} value={each}>
              {typeof name === 'number' ? name : t(name)}
            </option>
          ))}
        </select>
      ) : (
        <TextField {...native} defaultValue={value} onInput={onInput} />
      )}
    </label>
  );
}
