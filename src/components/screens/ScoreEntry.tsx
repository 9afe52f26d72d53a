import type { FormEvent, ReactNode } from 'react';
import { isComposing } from '../../devices/keys.js';
import { showsLocalScores } from '../../store/config/restrictions.js';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useProfile } from '../../store/hooks/useProfile.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { cutName } from '../../store/profile/ranking.js';
import { tableRows } from '../../store/session/scores.js';
import { useSession } from '../root/useSession.js';
import { StorageWarning } from './ScoreTable.js';
import { focusDialog, YesOrNo } from './YesOrNo.js';

export function Nickname({ id, name }: { id: string; name: string }): ReactNode {
  const profile = useProfile();
  const t = useTranslate();

  function rename({ currentTarget: field, nativeEvent }: FormEvent<HTMLInputElement>): void {
    const cut = cutName(field.value);
    // Cutting in the middle of an input method's word would break it off.
    if (cut !== field.value && !(nativeEvent as InputEvent).isComposing) field.value = cut;
    profile.rename(id, cut);
  }

  return (
    <label className="akp-row akp-nickname">
      {t('nickname')}
      <input
        className="akp-input"
        type="text"
        // No form has this id, so a host's form around the game neither sends nor resets the field.
        form="akp-none"
        autoComplete="off"
        enterKeyHint="done"
        spellCheck="false"
        placeholder={t('anonymous')}
        defaultValue={name}
        onInput={rename}
        onKeyDown={(event) => {
          const { key, currentTarget, nativeEvent } = event;
          // From outside a shadow root this is no field, so a host's shortcuts would take the letters.
          if (key.length === 1 && !event.ctrlKey && !event.metaKey) event.stopPropagation();
          if (/^(Enter|Escape)$/.test(key) && !isComposing(nativeEvent)) focusDialog(currentTarget);
        }}
      />
    </label>
  );
}

/** Asked once there is a score to keep, until it is answered. */
export function KeepQuestion(): ReactNode {
  const profile = useProfile();
  const asks = useEmbedState(
    ({ profile, config }) =>
      profile.keepsScores === undefined &&
      profile.rows.length > 0 &&
      config.storageKey !== null &&
      showsLocalScores(config),
  );
  return asks && <YesOrNo question="keepQuestion" onAnswer={profile.keepScores} />;
}

/** For a score that made the table: its nickname, and the question of keeping it. */
export function ScoreEntry(): ReactNode {
  const { game } = useSession();
  const row = useSessionState((state) =>
    tableRows(game, state).find(({ id }) => id === state.run.id),
  );
  return (
    row && (
      <>
        <Nickname id={row.id} name={row.name} />
        <KeepQuestion />
        <StorageWarning />
      </>
    )
  );
}
