import type { ReactNode } from 'react';

interface ChoiceRowProps<T> {
  label: string;
  choices: readonly T[];
  isChosen: (choice: T) => boolean;
  onChoose: (choice: T) => void;
}

export function ChoiceRow<T extends string | number>({
  label,
  choices,
  isChosen,
  onChoose,
}: ChoiceRowProps<T>): ReactNode {
  return (
    <div className="choices" role="group" aria-label={label}>
      <span aria-hidden>{label}</span>
      {choices.map((choice) => (
        <button key={choice} aria-pressed={isChosen(choice)} onClick={() => onChoose(choice)}>
          {choice}
        </button>
      ))}
    </div>
  );
}
