import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Card, Heading } from '../../components/ui/Screen.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useServerName } from '../leaderboards/index.js';
import { NameField, useProfileState } from '../scores/index.js';
import { attemptsOf } from './attempts.js';
import { useBoardState, useClient } from './hooks.js';

/** Asked before a player's first ticket. It shows the name that will be public. */
export function Consent(): ReactNode {
  const client = useClient();
  const fixedName = useBoardState().rules?.player?.name;
  const nickname = useProfileState((profile) => profile.nickname);
  const [name, setName] = useState(() => client.storage.read().name || nickname);
  const [isBusy, setBusy] = useState(false);
  const server = useServerName();
  const t = useTranslate();

  function agree(): void {
    if (!isBusy) void attemptsOf(client).agree(name.trim());
    setBusy(true);
  }

  return (
    <Card name="consent" title={t('contest.question')}>
      <Heading>{t('contest.question')}</Heading>
      <div className="akp-note akp-minor">{t('contest.consent', { server })}</div>
      {typeof fixedName === 'string' ? (
        <div className="akp-row akp-nickname">
          <span className="akp-soft">{t('contest.publicName')}</span>
          <bdi className="akp-strong akp-name">{fixedName || t('anonymous')}</bdi>
        </div>
      ) : (
        <NameField
          label={t('contest.publicName')}
          name={name}
          placeholder={t('anonymous')}
          onRename={setName}
        />
      )}
      <div className="akp-row">
        <Button primary aria-busy={isBusy} onClick={agree}>
          {t('contest.agree')}
        </Button>
        <Button onClick={() => client.store.setState({ isAsking: false })}>{t('cancel')}</Button>
      </div>
    </Card>
  );
}
