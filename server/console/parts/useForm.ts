import { useEffect, useState, type FormEvent } from 'react';

interface Binding {
  readonly value: string;
  readonly error: string | undefined;
  onChange(value: string): void;
}

export interface Form<Values> {
  readonly values: Values;
  /** A refusal that names no field of the form. */
  readonly problem: string | undefined;
  set(changes: Partial<Values>): void;
  bind(name: keyof Values & string): Binding;
  onSubmit(event: FormEvent): void;
}

/** The server says `closes: Expected…`, or for a field of a game's setup, `setup: lives must…`. */
function placeOf(message: string, names: string[]): { name?: string; reason: string } {
  const [, field = '', reason = message] = /^([\w.]+): (.*)/s.exec(message) ?? [];
  const named = (field === 'setup' ? reason : field).match(/\w+/g) ?? [];
  const name = named.find((word) => names.includes(word));
  return { name, reason: name ? reason : message };
}

/** A form of text values. A refusal by `save` is shown at its field, which takes the focus. */
export function useForm<Values extends Record<keyof Values, string>>(
  initial: Values,
  save: (values: Values) => Promise<void>,
): Form<Values> {
  const [values, setValues] = useState(initial);
  const [refusal, setRefusal] = useState<ReturnType<typeof placeOf>>();
  const set = (changes: Partial<Values>): void => setValues((last) => ({ ...last, ...changes }));
  useEffect(() => document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [refusal]);
  return {
    values,
    set,
    problem: refusal?.name ? undefined : refusal?.reason,
    bind: (name) => ({
      value: values[name],
      error: refusal?.name === name ? refusal.reason : undefined,
      onChange: (value) => set({ [name]: value } as Partial<Values>),
    }),
    onSubmit(event) {
      event.preventDefault();
      save(values).catch(({ message }: Error) => setRefusal(placeOf(message, Object.keys(values))));
    },
  };
}
