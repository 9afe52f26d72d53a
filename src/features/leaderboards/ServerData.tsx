/** What is sent to the server, and the ways to stop and remove it. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Switch } from '../../components/ui/fields.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import type { EraseProps } from '../scores/index.js';
import { useAccount, useOutbox, useServerName } from './hooks.js';
import { OtherDatabaseError } from './player.js';
import { PublicName } from './PublicName.js';

export function WhatIsSent(): ReactNode {
  const stores = useShellState((state) => state.config.storageKey !== null);
  const key = useAccount().isForVisit ? 'online.keyIsForVisit' : 'online.keyIsStored';
  const t = useTranslate();
  return (
    <>
      {stores && <div>{t('online.whatIsStored')}</div>}
      <div>{`${t('online.whatIsSent', { server: useServerName() })} ${t(key)}`}</div>
    </>
  );
}

type Removal = 'removing' | 'removed' | 'removeFailed' | 'otherDatabase';

function useRemoval(): { stage: Removal | undefined; remove(then?: () => void): void } {
  const { removeFromServer } = useOutbox();
  const [stage, setStage] = useState<Removal>();
  // A removal cannot be cancelled, but closing the sheet must cancel the steps after it.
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
        (error) => setStage(error instanceof OtherDatabaseError ? 'otherDatabase' : 'removeFailed'),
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
      data-akp-color={stage === 'removeFailed' || stage === 'otherDatabase' ? 'orange' : undefined}
    >
      {stage && t(`online.${stage}`)}
    </div>
  );
}

/** Gives the scores that wait to be sent, as a confirmation lists them. */
function useWaitingLosses(): () => string[] {
  const { countWaiting } = useOutbox();
  const t = useTranslate();
  return () => {
    const count = countWaiting();
    return count > 0 ? [t('online.loss.waiting', { count })] : [];
  };
}

export function ServerData(): ReactNode {
  const { confirm } = useShell();
  const { answer } = useOutbox();
  const { isSending, player } = useAccount();
  const { stage, remove } = useRemoval();
  const server = useServerName();
  const waitingLosses = useWaitingLosses();
  const t = useTranslate();

  function askToStop(): void {
    confirm({
      text: t('online.stopQuestion', { server }),
      losses: waitingLosses(),
      answers: { 'online.stop': () => answer(false) },
    });
  }

  function askToRemove(): void {
    confirm({
      text: t('online.removeQuestion', { server }),
      losses: [t('online.loss.rows', { server }), ...waitingLosses()],
      answers: { forgetSure: () => remove() },
    });
  }

  return (
    <>
      <Switch
        name="online.sendScores"
        isOn={!!isSending}
        onSwitch={(isOn) => (isOn ? answer(true) : askToStop())}
      />
      <PublicName />
      {player && <Button onClick={askToRemove}>{t('online.remove')}</Button>}
      <RemovalNews stage={stage} />
    </>
  );
}

/** Erasing destroys the secret, so first offer to remove the server's scores. If that fails, erase nothing. */
export function Erase({ lossesNow, onErase, renderButton }: EraseProps): ReactNode {
  const { confirm } = useShell();
  const outbox = useOutbox();
  const { player } = useAccount();
  const { stage, remove } = useRemoval();
  const server = useServerName();
  const waitingLosses = useWaitingLosses();
  const t = useTranslate();

  function erase(): void {
    outbox.erase();
    onErase();
  }

  function askToErase(): void {
    const [text, losses] = [t('eraseQuestion'), lossesNow()];
    if (!player)
      return confirm({
        text,
        losses: [...losses, ...waitingLosses()],
        answers: { eraseSure: erase },
      });
    confirm({
      text,
      losses: [...losses, t('online.loss.key', { server })],
      note: t('online.eraseQuestion', { server }),
      answers: { 'online.eraseAndRemove': () => remove(erase), 'online.eraseAndLeave': erase },
    });
  }

  return (
    <>
      {renderButton(askToErase)}
      <RemovalNews stage={stage} />
    </>
  );
}
