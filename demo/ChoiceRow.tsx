import type { ReactNode } from 'react';

interface ChoiceRowProps<T> {
  label: string;
  choices: readonly T[];
  nameOf: (choice: T) => string;
  isChosen: (choice: T) => boolean;
  onChoose: (choice: T) => void;
  /** What follows the buttons. */
  children?: ReactNode;
}

export function ChoiceRow<T extends string | number>(props: ChoiceRowProps<T>): ReactNode {
  const { label, choices, nameOf, isChosen, onChoose, children } = props;
  return (
    <div className="choices" role="group" aria-label={label}>
      <span aria-hidden>{label}</span>
      {choices.map((choice) => (
        <button key={choice} aria-pressed={isChosen(choice)} onClick={() => onChoose(choice)}>
          {nameOf(choice)}
        </button>
      ))}
      {children}
    </div>
  );
}
