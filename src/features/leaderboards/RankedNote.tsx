import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useGameShell } from '../../components/ui/useGameShell.js';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { offerOf } from '../../store/session/state.js';
import { allowsRanking, boardOf, isGoodTicket } from './boards.js';
import { useAccount, usePlayerStatus, withClient } from './hooks.js';
import { prefetchedFor } from './ticketPool.js';

/** Says on the title screen whether a new game would be ranked, and if not, why. */
export const RankedNote = withClient(function RankedNote({ client }): ReactNode {
  const { game } = useGameShell();
  const run = useGameStore((state) => state.run);
  const isAllowed = useGameStore(({ config }) => allowsRanking(config, run));
  const hasOwnBoard = useGameStore(({ config }) => !!config.board);
  const pool = useStore(client.tickets.store);
  const { boards, isDown } = pool;
  const board = useMemo(() => boards && boardOf(boards, game, run), [boards, game, run]);
  const hasUnrankedSave = useGameStore((state) => {
    const offer = offerOf(state);
    return !!offer && !isGoodTicket(offer.ticket, state.config.server);
  });
  const { isSending } = useAccount();
  const { isBanned } = usePlayerStatus();
  const t = useTranslate();

  function reason(): string | undefined {
    if (!game.scoring.board && !hasOwnBoard) return 'mode';
    if (isSending === false) return 'off';
    if (isBanned) return 'banned';
    if (hasOwnBoard) return;
    if (!isAllowed || (boards && !board)) return 'setup';
    if (!board || !prefetchedFor(pool, board.id)) return isDown ? 'down' : 'waiting';
    if (isSending && isBanned === undefined) return 'waiting';
    if (hasUnrankedSave) return 'save';
  }

  const why = reason();
  return (
    <div className="akp-ranked" role="status" data-ranked={!why}>
      {t(why ? `online.unranked.${why}` : 'online.ranked')}
    </div>
  );
});
