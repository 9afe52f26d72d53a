/** What is sent to the server, and the ways to stop and remove it. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useEmbedState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Confirm.js';
import { Switch } from '../ui/fields.js';
import { useAccount, useOutbox, useServerName } from './hooks.js';

export function WhatIsSent(): ReactNode {
  const stores = useEmbedState((state) => state.config.storageKey !== null);
  const key = useAccount().isForVisit ? 'online.keyIsForVisit' : 'online.keyIsStored';
  const t = useTranslate();
  return (
    <>
      {stores && <div>{t('online.whatIsStored')}</div>}
      <div>{`${t('online.whatIsSent', { server: useServerName() })} ${t(key)}`}</div>
      <div>{t('online.rooms')}</div>
    </>
  );
}

type Removal = 'removing' | 'removed' | 'removeFailed';

function useRemoval(): { stage: Removal | undefined; remove(then?: () => void): void } {
  const { removeFromServer } = useOutbox();
  const [stage, setStage] = useState<Removal>();
  // A removal cannot be called back, but Cancel must still stop what would follow it.
  const isWanted = useRef(false);
  useEffect(() => () => void (isWanted.current = false), []);
  return {
    stage,
    remove(then) {
      isWanted.current = true;
      setStage('removing');
      removeFromServer().then(
        () => {
          setStage('removed');
          if (isWanted.current) then?.();
        },
        () => setStage('removeFailed'),
      );
    },
  };
}

function RemovalNews({ stage }: { stage: Removal | undefined }): ReactNode {
  const t = useTranslate();
  return (
    <div
      className="akp-removal"
      role="status"
      data-akp-color={stage === 'removeFailed' ? 'orange' : undefined}
    >
      {stage && t(`online.${stage}`)}
    </div>
  );
}

export function ServerData(): ReactNode {
  const { answer } = useOutbox();
  const { isSending, player } = useAccount();
  const { stage, remove } = useRemoval();
  const [isAsking, setAsking] = useState(false);
  const server = useServerName();
  const t = useTranslate();
  return (
    <>
      <Switch name="online.sendScores" isOn={!!isSending} onSwitch={answer} />
      {player && <Button onClick={() => setAsking(true)}>{t('online.remove')}</Button>}
      {player && isAsking && (
        <Confirm
          question={t('online.removeQuestion', { server })}
          deeds={{ forgetSure: () => remove() }}
          onClose={() => setAsking(false)}
        />
      )}
      <RemovalNews stage={stage} />
    </>
  );
}

interface EraseConfirmProps {
  onErase(): void;
  onClose(): void;
}

/** Erasing destroys the secret, so it first offers to use it. If that fails, nothing is erased. */
export function EraseConfirm({ onErase, onClose }: EraseConfirmProps): ReactNode {
  const outbox = useOutbox();
  const { player } = useAccount();
  const { stage, remove } = useRemoval();
  const server = useServerName();
  const t = useTranslate();

  function erase(): void {
    outbox.erase();
    onErase();
    onClose();
  }

  if (!player)
    return <Confirm question={t('eraseQuestion')} deeds={{ eraseSure: erase }} onClose={onClose} />;
  return (
    <>
      <Confirm
        question={`${t('eraseQuestion')} ${t('online.eraseQuestion', { server })}`}
        deeds={{ 'online.eraseAndRemove': () => remove(erase), 'online.eraseAndLeave': erase }}
        staysOpen
        onClose={onClose}
      />
      <RemovalNews stage={stage} />
    </>
  );
}
