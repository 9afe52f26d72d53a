import { useEffect, useRef, useState, type ReactNode } from 'react';
import { LONG_NAME_LENGTH } from '../../../src/online/contestProtocol.js';
import { act } from '../api.js';
import { Field } from './Field.js';

/** Gives a player a name that they cannot change. */
export function Rename({
  player,
  name,
  onDone,
}: {
  player: string;
  name: string;
  onDone(): void;
}): ReactNode {
  const [value, setValue] = useState(name);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.select(), []);
  return (
    <form
      ref={form}
      className="inline-form"
      onSubmit={async (event) => {
        event.preventDefault();
        if (await act('Renamed.', `admin/players/${player}`, 'PATCH', { name: value })) onDone();
      }}
    >
      <Field
        label="New name (empty for Anonymous)"
        maxLength={LONG_NAME_LENGTH}
        value={value}
        onChange={setValue}
      />
      <button data-primary>Save</button>
    </form>
  );
}
