import { useState, type ReactNode } from 'react';

interface ConfirmProps {
  label: string;
  question: string;
  disabled?: boolean;
  onConfirm(): void;
}

/** A button for what cannot be undone. It asks once more, in its own place. */
export function Confirm({ label, question, disabled, onConfirm }: ConfirmProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <span className="row">
      <button
        type="button"
        disabled={disabled}
        data-tone={isAsking ? undefined : 'bad'}
        onClick={() => setAsking(!isAsking)}
      >
        {isAsking ? 'Cancel' : label}
      </button>
      <span role="status">{isAsking && question}</span>
      {isAsking && (
        <button
          type="button"
          data-tone="bad"
          onClick={() => {
            setAsking(false);
            onConfirm();
          }}
        >
          Yes, {label.toLowerCase()}
        </button>
      )}
    </span>
  );
}
