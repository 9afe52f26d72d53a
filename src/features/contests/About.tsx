/** What a player can read about the contest, and about their data in it. */
import { useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { Section } from '../../components/ui/fields.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { CLASSIC, seconds } from '../../game/core/rules.js';
import { clockText } from '../../store/config/formats.js';
import { useGameStore, useShell, useShellState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useServerName } from '../leaderboards/index.js';
import type { EraseProps } from '../scores/index.js';
import { attemptsOf } from './attempts.js';
import { useBoardState, useClient, useMomentText } from './hooks.js';

/** The game, its mode and its limits. */
export function RulesLine(): ReactNode {
  const { id } = useGameShell();
  const { mode, setup } = useGameStore((state) => state.run);
  const t = useTranslate();
  const { level } = setup as { level?: number };
  const parts = [
    t(`${id}.title`),
    mode !== CLASSIC && t(`mode.${mode}`),
    !!level && t('contest.level', { level }),
    setup.difficulty !== 'normal' && t(setup.difficulty),
    setup.lives && t('contest.lives', { count: setup.lives }),
    setup.seconds && clockText(seconds(setup.seconds)),
  ];
  return <div className="akp-strong">{parts.filter(Boolean).join(' · ')}</div>;
}

export function Dates(): ReactNode {
  const { contest, now = 0 } = useBoardState().rules ?? {};
  const momentText = useMomentText();
  const t = useTranslate();
  const { opens, closes } = contest ?? {};
  if (!closes) return null;
  const text = opens
    ? t('contest.dates', { opens: momentText(opens), closes: momentText(closes) })
    : t(now < closes ? 'contest.until' : 'contest.endedOn', { time: momentText(closes) });
  return <div className="akp-soft">{text}</div>;
}

export function ContestHelp(): ReactNode {
  const contest = useBoardState().rules?.contest;
  const t = useTranslate();
  if (!contest) return null;
  const count = contest.attemptsPerDay;
  const lines = [
    count && t('contest.help.attempts', { count }),
    t(`contest.help.${contest.seed}`),
    t('contest.help'),
  ];
  return (
    <Section name="contest">
      <div className="akp-strong">{contest.title}</div>
      <RulesLine />
      <Dates />
      <div>{lines.filter(Boolean).join(' ')}</div>
    </Section>
  );
}

export function ContestPrivacy(): ReactNode {
  const isSignedIn = useBoardState().rules?.player?.isSignedIn;
  const stores = useShellState((state) => state.config.storageKey !== null);
  const server = useServerName();
  const t = useTranslate();
  return (
    <>
      <div>{t('contest.whatIsSent', { server })}</div>
      <div>{t(isSignedIn ? 'contest.whatSignInSends' : 'contest.whatKeyDoes')}</div>
      {stores && <div>{t('contest.whatIsStored')}</div>}
    </>
  );
}

function useRemoval(): { news: ReactNode; remove(then?: () => void): void } {
  const attempts = attemptsOf(useClient());
  const [stage, setStage] = useState<string>();
  const t = useTranslate();
  return {
    news: (
      <div className="akp-removal" role="status">
        {stage && t(`online.${stage}`)}
      </div>
    ),
    remove(then) {
      setStage('removing');
      attempts.remove().then(
        () => (setStage('removed'), then?.()),
        () => setStage('removeFailed'),
      );
    },
  };
}

export function ContestData(): ReactNode {
  const { confirm } = useShell();
  const hasEntries = !!useBoardState().rules?.player?.best;
  const { news, remove } = useRemoval();
  const t = useTranslate();
  const question = {
    text: t('contest.removeQuestion'),
    losses: [t('contest.loss.entries')],
    note: t('contest.removeNote'),
    answers: { forgetSure: () => remove() },
  };
  return (
    <>
      {hasEntries && <Button onClick={() => confirm(question)}>{t('contest.remove')}</Button>}
      {news}
    </>
  );
}

/** Erasing destroys the secret of a player who is not signed in, so it first offers to remove their entries. */
export function ContestErase({ lossesNow, onErase, renderButton }: EraseProps): ReactNode {
  const { confirm } = useShell();
  const { storage, refresh } = useClient();
  const player = useBoardState().rules?.player;
  const { news, remove } = useRemoval();
  const server = useServerName();
  const t = useTranslate();

  function erase(): void {
    storage.erase();
    onErase();
    void refresh();
  }

  function askToErase(): void {
    const [text, losses] = [t('eraseQuestion'), lossesNow()];
    if (player?.isSignedIn || !storage.read().secret)
      return confirm({ text, losses, answers: { eraseSure: erase } });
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
      {news}
    </>
  );
}
