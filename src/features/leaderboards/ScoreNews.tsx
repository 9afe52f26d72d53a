/** What a player is asked and told about sending a score. */
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { YesOrNo } from '../../components/ui/YesOrNo.js';
import { DAILY } from '../../game/core/rules.js';
import type { Api } from '../../online/api.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { Nickname, useProfileState } from '../scores/index.js';
import { BoardRows } from './BoardRows.js';
import {
  useAccount,
  useDelivery,
  useHasBeen,
  useOutbox,
  useServerName,
  withClient,
} from './hooks.js';
import type { Delivery } from './outbox.js';
import { useNameProblem } from './PublicName.js';
import { useBoard } from './useBoard.js';

/** Whether a score waits for the player's answer. */
export function useIsAsking(): boolean {
  const hasHeld = useStore(useOutbox().deliveries, (deliveries) =>
    Object.values(deliveries).some(({ stage }) => stage === 'held'),
  );
  return useAccount().isSending === undefined && hasHeld;
}

/** The name that the next score goes under. */
const OwnNickname = (): ReactNode => (
  <Nickname
    id={useGameStore((state) => state.run.id)}
    name={useProfileState((profile) => profile.nickname)}
  />
);

function News({ delivery }: { delivery: Delivery }): ReactNode {
  const isDaily = useGameStore((state) => state.run.mode === DAILY);
  const messages = useGameStore((state) => state.config.messages);
  const { isForVisit } = useAccount();
  const nameProblem = useNameProblem();
  const t = useTranslate();
  switch (delivery.stage) {
    case 'held':
      return null;
    case 'sending':
      return t('online.sending');
    case 'delayed': {
      const message = delivery.wasAnswered ? 'online.deferred' : 'online.delayed';
      return t(isForVisit ? `${message}ForVisit` : message);
    }
    case 'refused':
      return messages[`online.refused.${delivery.code}`] ?? t('online.refused');
    case 'sent': {
      const { rank, held } = delivery.reply;
      if (held) return t(`online.held.${held}`);
      if (nameProblem) return t(nameProblem);
      return rank ? t(isDaily ? 'online.rankToday' : 'online.rank', { rank }) : t('online.sent');
    }
  }
}

/** The consent question, if it is asked here, and then in the same space the score's status. */
function DeliveryStatus(props: { delivery: Delivery | undefined; isAsked: boolean }): ReactNode {
  const { delivery, isAsked } = props;
  const wasAsked = useHasBeen(isAsked);
  const isDeclined = useAccount().isSending === false;
  const values = { server: useServerName() };
  const t = useTranslate();
  return (
    <div className={wasAsked ? 'akp-delivery akp-question' : 'akp-delivery'}>
      <YesOrNo
        isAsked={isAsked}
        question="online.question"
        values={values}
        onAnswer={useOutbox().answer}
      />
      <div
        className="akp-ranked"
        role="status"
        data-ranked={delivery?.stage === 'sent' && !delivery.reply.held}
      >
        {delivery ? <News delivery={delivery} /> : wasAsked && isDeclined && t('online.notSent')}
      </div>
    </div>
  );
}

/** Outside the game-over dialog: the consent question, and the status of a quit run's score. */
export const SendQuestion = withClient(function SendQuestion({ client }): ReactNode {
  const isAsking = useIsAsking();
  const wasAsking = useHasBeen(isAsking);
  const quitRun = useStore(client.quitRun);
  const mode = useGameStore((state) => state.run.mode);
  const delivery = useStore(useOutbox().deliveries, (deliveries) =>
    quitRun?.mode === mode ? deliveries[quitRun.id] : undefined,
  );
  return (
    <>
      {wasAsking && <OwnNickname />}
      {(wasAsking || delivery) && <DeliveryStatus delivery={delivery} isAsked={isAsking} />}
    </>
  );
});

/** In the game-over dialog. `children` has the nickname if the score made the device's table. */
export const ScoreNews = withClient(function ScoreNews({ children }): ReactNode {
  const [delivery, isAsking] = [useDelivery(), useIsAsking()];
  const hadDelivery = useHasBeen(!!delivery);
  return (
    <>
      {children || (hadDelivery && <OwnNickname />)}
      {hadDelivery && <DeliveryStatus delivery={delivery} isAsked={isAsking} />}
    </>
  );
});

function NearRows(props: { api: Api; board: string; children: ReactNode }): ReactNode {
  const { api, board, children } = props;
  const { near } = useBoard(api, board);
  const { player } = useAccount();
  if (!near?.centre) return children;
  return <BoardRows api={api} rows={near.rows} ownId={near.centre} token={player} />;
}

/** Once a score is sent, the player's neighbours take the place of the device's table. */
export const Neighbours = withClient(function Neighbours({ client, children }): ReactNode {
  const { ticket } = useGameStore((state) => state.run);
  const hasHostTable = useGameStore((state) => !!state.config.scores);
  if (useDelivery()?.stage !== 'sent' || !ticket || hasHostTable) return children;
  return (
    <NearRows api={client.api} board={ticket.board}>
      {children}
    </NearRows>
  );
});

/** Labels the device's rank when a leaderboard rank is shown beside it. */
export function DeviceRank({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslate();
  return useGameStore(({ run }) => !!run.ticket) ? t('online.deviceRank') : children;
}
