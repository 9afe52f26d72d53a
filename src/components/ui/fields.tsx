import type { ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from './Button.js';

/** A titled part of a sheet. `name` is its title's message. */
export function Section({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const title = useTranslate()(name);
  return (
    <div className="akp-section" role="group" aria-label={title}>
      <div className="akp-label" role="heading" aria-level={3}>
        {title}
      </div>
      {children}
    </div>
  );
}

interface ChoiceProps<T> {
  choices: readonly T[];
  /** The name of a choice's message, if it is not the choice itself. */
  labelOf?(choice: T): string;
  chosen: T;
  onChoose: (choice: T) => void;
}

export function Choice<T extends string>(props: ChoiceProps<T>): ReactNode {
  const { choices, labelOf, chosen, onChoose } = props;
  const t = useTranslate();
  return (
    <div className="akp-row">
      {choices.map((choice) => (
        <Button key={choice} aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {t(labelOf?.(choice) ?? choice)}
        </Button>
      ))}
    </div>
  );
}

interface SwitchProps {
  name: string;
  isOn: boolean;
  onSwitch: (isOn: boolean) => void;
}

export function Switch({ name, isOn, onSwitch }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      className="akp-field-row"
      role="switch"
      aria-checked={isOn}
      onClick={() => onSwitch(!isOn)}
    >
      {useTranslate()(name)}
      <span className="akp-switch" />
    </button>
  );
}
