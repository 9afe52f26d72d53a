import type { FormEvent, ReactNode } from 'react';
import { useSessionState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/profile/ranking.js';
import { tableRows } from '../../store/session/scores.js';
import { useSession } from '../root/useSession.js';
import { TextField } from '../ui/TextField.js';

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
  const referee = useSessionState((state) => state.referee);

  function rename(typed: string): void {
    profile.rename(id, typed);
    referee?.rename(id, typed);
  }

  return (
    <NameField label={t('nickname')} name={name} placeholder={t('anonymous')} onRename={rename} />
  );
}

/** For a score that made the table: its nickname. */
export function ScoreEntry(): ReactNode {
  const { game } = useSession();
  const row = useSessionState((state) =>
    tableRows(game, state).find(({ id }) => id === state.run.id),
  );
  return row && <Nickname id={row.id} name={row.name} />;
}
