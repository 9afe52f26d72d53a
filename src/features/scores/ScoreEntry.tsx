import type { FormEvent, ReactNode } from 'react';
import { TextField } from '../../components/ui/TextField.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { createEmitter, type Emitter } from '../../store/emitter.js';
import { useGameStore, useShell } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { memoizeWeakly } from '../../store/memoize.js';
import { cutName } from '../../store/names.js';
import { tableRows } from '../../store/session/records.js';
import type { Shell } from '../../store/shell/shell.js';
import { useProfile } from './hooks.js';

/** Tells other features of a nickname that the player types in a shell. */
export const nameEventsOf = /* @__PURE__ */ memoizeWeakly<Shell, Emitter<{ typed: string }>>(
  createEmitter,
);

interface NameFieldProps {
  label: string;
  /** At first. */
  name: string;
  placeholder?: string;
  onRename(name: string): void;
}

export function NameField({ label, name, placeholder, onRename }: NameFieldProps): ReactNode {
  function rename({ currentTarget: field, nativeEvent }: FormEvent<HTMLInputElement>): void {
    const cut = cutName(field.value);
    // Cutting in the middle of an input method's word would break it off.
    if (cut !== field.value && !(nativeEvent as InputEvent).isComposing) field.value = cut;
    onRename(cut);
  }

  return (
    <label className="akp-row akp-nickname">
      {label}
      <TextField
        enterKeyHint="done"
        placeholder={placeholder}
        defaultValue={name}
        onInput={rename}
      />
    </label>
  );
}

export function Nickname({ id, name }: { id: string; name: string }): ReactNode {
  const profile = useProfile();
  const t = useTranslate();
  const shell = useShell();

  function rename(typed: string): void {
    profile.rename(id, typed);
    nameEventsOf(shell).emit('typed', typed);
  }

  return (
    <NameField label={t('nickname')} name={name} placeholder={t('anonymous')} onRename={rename} />
  );
}

/** For a score that made the table: its nickname. */
export function ScoreEntry(): ReactNode {
  const { game } = useGameShell();
  const row = useGameStore((state) => tableRows(game, state).find(({ id }) => id === state.run.id));
  return row && <Nickname id={row.id} name={row.name} />;
}
