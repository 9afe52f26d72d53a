/** What a contest adds to the core's pause and result screens, and shares with its own title screen. */
import { useEffect, useReducer, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button.js';
import { SheetButton } from '../../components/ui/SheetButtons.js';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { seconds } from '../../game/core/rules.js';
import { clockText } from '../../store/config/formats.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { BoardRows, Standings } from '../leaderboards/index.js';
import { attemptsOf } from './attempts.js';
import { blockerOf } from './client.js';
import { useBoardState, useClient, useDelivery, useMomentText } from './hooks.js';
import { useLiveBoard } from './useLiveBoard.js';

/** The attempts that are left, or why none can start. */
export function Standing(): ReactNode {
  const { rules, problem } = useBoardState();
  const momentText = useMomentText();
  const t = useTranslate();
  if (!rules?.contest) return null;
  const { opens, nextDayAt, closes, attemptsPerDay } = rules.contest;
  const count = rules.player?.attemptsLeft ?? attemptsPerDay;
  const blocker = blockerOf(rules);
  const isLastDay = blocker === 'noAttempts' && nextDayAt >= (closes ?? Infinity);
  const name = problem ?? (blocker && `contest.${isLastDay ? 'noMoreAttempts' : blocker}`);
  const time = momentText(blocker === 'notOpen' ? (opens ?? 0) : nextDayAt);
  return (
    <div className="akp-note akp-strong" role="status" data-akp-color={name && 'orange'}>
      {name ? t(name, { time }) : count !== null && t('contest.attemptsLeft', { count })}
    </div>
  );
}

export function PlayButton({ label }: { label: string }): ReactNode {
  const [{ play }, { rules }] = [attemptsOf(useClient()), useBoardState()];
  const t = useTranslate();
  if (!rules || blockerOf(rules)) return null;
  return (
    <Button primary data-autofocus={label === 'contest.play' || undefined} onClick={play}>
      {t(label)}
    </Button>
  );
}

/** What has become of the latest attempt's score. */
export function DeliveryNews(): ReactNode {
  const { stage, reply, code } = useDelivery();
  const messages = useGameStore((state) => state.config.messages);
  const t = useTranslate();

  function news(): string | undefined {
    if (stage === 'sending') return t('online.sending');
    if (stage === 'delayed')
      return t(
        code === 'token-expired' || code === 'unauthorized'
          ? 'contest.signInAgain'
          : 'contest.delayed',
      );
    if (stage === 'refused' && code) {
      const why = messages[`contest.refused.${code}`] ?? messages[`online.refused.${code}`];
      return [
        why ?? t('online.refused'),
        reply && t('contest.stands', { score: reply.score }),
      ].join(' ');
    }
    if (reply?.held) return t(`online.held.${reply.held}`);
    if (reply)
      return t(reply.rank ? 'contest.rank' : 'contest.entered', {
        score: reply.score,
        rank: reply.rank ?? 0,
      });
  }

  return (
    <div className="akp-ranked" role="status" data-ranked={stage === 'sent' && !reply?.held}>
      {news()}
    </div>
  );
}

function Allowance(): ReactNode {
  const leftMs = attemptsOf(useClient()).allowanceMs();
  const [, tick] = useReducer((count: number) => count + 1, 0);
  const t = useTranslate();
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  if (leftMs === undefined) return null;
  const time = clockText(seconds(Math.max(0, Math.floor(leftMs / 1000))));
  return (
    <div className="akp-note akp-minor" role="timer">
      {t('contest.allowance', { time })}
    </div>
  );
}

export function RunNote(): ReactNode {
  const isPractice = useGameStore(({ run }) => run.isPractice);
  const isPaused = useGameStore(({ status }) => status === 'paused');
  const { stage } = useDelivery();
  const t = useTranslate();
  if (isPractice) return <div className="akp-ranked">{t('contest.isPractice')}</div>;
  if (!isPaused && stage === 'none')
    return <div className="akp-ranked">{t('contest.noEntry')}</div>;
  return (
    <>
      {isPaused && <Allowance />}
      <DeliveryNews />
    </>
  );
}

/** It asks first, since the attempt cannot be had back. */
export function EndButton(): ReactNode {
  const { ask, quit } = useGameShell();
  const isPractice = useGameStore(({ run }) => run.isPractice);
  const status = useGameStore((state) => state.status);
  const t = useTranslate();
  if (status !== 'paused') return null;
  const question = {
    text: t('contest.endQuestion'),
    losses: [t('contest.loss.attempt')],
    answers: { 'contest.end': quit },
  };
  return <Button onClick={isPractice ? quit : () => ask(question)}>{t('contest.end')}</Button>;
}

export function ResultButtons(): ReactNode {
  const { quit } = useGameShell();
  const { practise } = attemptsOf(useClient());
  const isPractice = useGameStore(({ run }) => run.isPractice);
  const t = useTranslate();
  return (
    <>
      <Standing />
      <div className="akp-row">
        <PlayButton label={isPractice ? 'contest.playForReal' : 'contest.playAgain'} />
        <Button onClick={practise}>{t('contest.practise')}</Button>
        <Button onClick={quit}>{t('back')}</Button>
      </div>
    </>
  );
}

export const TableButton = (): ReactNode => <SheetButton name="leaderboard" />;

export function ContestTable(): ReactNode {
  const client = useClient();
  const { view } = useLiveBoard(client);
  return <Standings api={client.api} view={view} token={client.credentials.bearer} />;
}

function Neighbours(): ReactNode {
  const client = useClient();
  const { near } = useLiveBoard(client).view;
  const token = client.credentials.bearer;
  return (
    near?.centre && (
      <BoardRows api={client.api} rows={near.rows} ownId={near.centre} token={token} />
    )
  );
}

/** Beside a result that the server has taken: the player's row among the others. */
export const NearRows = (): ReactNode => useDelivery().reply && <Neighbours />;
