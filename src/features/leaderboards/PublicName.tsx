import { useState, type ReactNode } from 'react';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { NameField, useProfileState } from '../scores/index.js';
import { useAccount, useOutbox, usePlayerStatus } from './hooks.js';

/** The message that says why the player's rows do not have their name, if they do not. */
export function useNameProblem(): string | undefined {
  const { name } = useAccount();
  const { isBanned, isNameDelayed } = usePlayerStatus();
  if (name?.stage === 'refused') return 'online.nameRefused';
  if (name?.stage !== 'unsent') return;
  if (isBanned) return 'online.refused.banned';
  if (isNameDelayed) return 'online.nameDelayed';
}

/** Renames all of the player's rows. It needs no run, so the arcade's picker has it too. */
export function PublicName(): ReactNode {
  const { rename } = useOutbox();
  const { name, player } = useAccount();
  const nickname = useProfileState((profile) => profile.nickname);
  const problem = useNameProblem();
  const [isEdited, setEdited] = useState(false);
  const t = useTranslate();
  if (!player) return null;
  const news = problem ?? (isEdited && name?.stage === 'sent' && 'online.nameSent');
  return (
    <div>
      <NameField
        label={t('online.publicName')}
        name={name?.text ?? nickname}
        placeholder={t('anonymous')}
        onRename={(typed) => {
          setEdited(true);
          rename(typed.trim());
        }}
      />
      <div className="akp-name-news" role="status" data-akp-color={problem && 'orange'}>
        {news && t(news)}
      </div>
    </div>
  );
}
