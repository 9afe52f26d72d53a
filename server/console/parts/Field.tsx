import { useId, type InputHTMLAttributes, type ReactNode } from 'react';

interface FieldProps extends Omit<InputHTMLAttributes<HTMLElement>, 'onChange'> {
  label: string;
  value: string;
  onChange(value: string): void;
  hint?: string;
  /** Why the server refused it. */
  error?: string;
  /** Makes it a list to choose from: each value, and its label. */
  choices?: Record<string, string>;
  /** Makes it a box of this many lines. */
  rows?: number;
}

export function Field({
  label,
  hint,
  error,
  choices,
  rows,
  onChange,
  ...native
}: FieldProps): ReactNode {
  const id = useId();
  const note = error ?? hint;
  const props = {
    ...native,
    id,
    'aria-invalid': !!error,
    'aria-describedby': note && `${id}-note`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  return (
    <div className="field" data-wide={!!rows}>
      <label htmlFor={id}>{label}</label>
      {choices && (
        <select {...props}>
          {Object.entries(choices).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
      {rows && <textarea {...props} rows={rows} spellCheck={false} wrap="off" />}
      {!choices && !rows && <input {...props} />}
      {note && (
        <small id={`${id}-note`} className={error ? 'problem' : 'soft'}>
          {note}
        </small>
      )}
    </div>
  );
}
