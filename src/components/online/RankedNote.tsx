import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { allowsRanking, boardOf, isGoodTicket } from '../../online/boards.js';
import { spareFor } from '../../online/ticketBook.js';
import { useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { offeredSave } from '../../store/session/state.js';
import { useSession } from '../root/useSession.js';
import { useAccount, usePlayerStatus, withReferee } from './hooks.js';

/** Says on the title screen whether a new game would be ranked, and if not, why. */
export const RankedNote = withReferee(function RankedNote({ referee }): ReactNode {
  const { game } = useSession();
  const run = useSessionState((state) => state.run);
  const isAllowed = useSessionState(({ config }) => allowsRanking(config, run));
  const book = useStore(referee.tickets.store);
  const { boards, isDown } = book;
  const board = useMemo(() => boards && boardOf(boards, game, run), [boards, game, run]);
  const hasUnrankedSave = useSessionState((state) => {
    const save = offeredSave(state);
    return !!save && !isGoodTicket(save.ticket, state.config.server);
  });
  const { isSending } = useAccount();
  const { isBanned } = usePlayerStatus();
  const t = useTranslate();

  function reason(): string | undefined {
    if (!game.scoring.board) return 'mode';
    if (isSending === false) return 'off';
    if (isBanned) return 'banned';
    if (!isAllowed || (boards && !board)) return 'setup';
    if (!board || !spareFor(book, board.id)) return isDown ? 'down' : 'waiting';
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
