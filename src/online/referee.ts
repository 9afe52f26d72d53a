/** Connects a game to a server's boards. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { combineCleanups, listen, type Cleanup } from '../devices/listen.js';
import { DAILY, seconds } from '../game/core/rules.js';
import { createTranslator } from '../store/config/translate.js';
import { profileFor } from '../store/profile/profile.js';
import type { Run } from '../store/session/model.js';
import type { Referee } from '../store/session/referee.js';
import type { Session } from '../store/session/session.js';
import { ownState, type SessionState } from '../store/session/state.js';
import { createApi, type Api } from './api.js';
import { allowsRanking, boardOf, boardsOfMode, isGameOf, isGoodTicket } from './boards.js';
import type { Outbox } from './outbox.js';
import { ticketExpiry, type Board } from './protocol.js';
import { createTicketBook, spareFor, type Spare, type TicketBook } from './ticketBook.js';

/** Nothing has happened in any game by then. */
const UNTOUCHED_TICKS = seconds(1);

export interface OnlineReferee extends Referee {
  readonly api: Api;
  readonly tickets: TicketBook;
  /** The run whose score was last posted, until a result or another game is on show. The title reports on it. */
  readonly quitRun: StoreApi<Pick<Run, 'id' | 'mode'> | null>;
}

/** Every board that one press could start a game for, the likeliest first. */
function wantedBoards(boards: readonly Board[], state: SessionState): Board[] {
  const { game, run, config, settings, onScreen } = ownState(state);
  if (!onScreen || !game.scoring.board || !allowsRanking(config, run)) return [];
  const { level = 1 } = run.setup as Board['setup'];
  const distance = ({ setup }: Board): number => Math.abs((setup.level ?? level) - level);
  return boardsOfMode(boards, game, run.mode, settings.difficulty).sort(
    (a, b) => distance(a) - distance(b),
  );
}

export function connectReferee(session: Session, server: string, outbox: Outbox): Cleanup {
  const { store } = session;
  const requests = new AbortController();
  const api = createApi(server, requests.signal);
  const tickets = createTicketBook(api, (boards) => wantedBoards(boards, store.getState()));
  const quitRun: OnlineReferee['quitRun'] = createStore(() => null);
  /** The run that the player was last told is unranked. */
  let toldOf = '';

  function spareOf({
    game,
    run,
  }: Pick<SessionState, 'game' | 'run'>): (Spare & { board: string }) | undefined {
    const book = tickets.store.getState();
    const isEligible = game.scoring.board && allowsRanking(store.getState().config, run);
    const board = isEligible && boardOf(book.boards ?? [], game, run);
    const spare = board && spareFor(book, board.id);
    return spare && isGameOf(game, run, spare.setup) ? { ...spare, board: board.id } : undefined;
  }

  const referee: OnlineReferee = {
    api,
    tickets,
    quitRun,
    admit(game, run) {
      const spare = spareOf({ game, run });
      if (!spare) return;
      // A race is tried again and again, so its ticket serves until a run is sent or saved.
      if (game.scoring.board !== 'race') tickets.spend(spare.ticket);
      return {
        setup: spare.setup as Run['setup'],
        ticket: {
          server,
          board: spare.board,
          text: spare.ticket,
          expiresAt: ticketExpiry(spare.fetchedAt, run.mode === DAILY),
        },
      };
    },
    rename(_, name) {
      const { isSending, player } = outbox.account.read();
      // A player who has stopped sending is typing a name for the device's table only.
      if (isSending || !player) outbox.rename(name.trim());
    },
    enter({ id, mode, ticket }, replay) {
      if (ticket?.server !== server || !replay) return;
      const { profile, config } = store.getState();
      const { isSending, name: publicName } = outbox.account.read();
      const name = publicName?.text ?? profile.nickname;
      // The result's field must show the name that goes out.
      if (isSending && name !== profile.nickname) profileFor(config.storageKey).rename(id, name);
      quitRun.setState({ id, mode }, true);
      outbox.post(id, { board: ticket.board, ticket: ticket.text, name, replay });
      tickets.spend(ticket.text);
    },
  };

  /** A game that began just before its ticket came starts afresh, if the player cannot tell. */
  function admitLate(): void {
    const state = store.getState();
    const { tick } = session.ownDriver().getState();
    const isUntouched = tick === 0 || (tick < UNTOUCHED_TICKS && !state.driver.countsForScore);
    if (state.status === 'playing' && !state.run.ticket && isUntouched && spareOf(state))
      session.restart();
  }

  function tellIfUnranked(): void {
    const { status, run, game, config } = store.getState();
    const counts = isGoodTicket(run.ticket, server) && !outbox.status.getState().isBanned;
    const isUnranked = status === 'playing' && game.scoring.board && !counts;
    if (!isUnranked || run.id === toldOf || config.hasController) return;
    toldOf = run.id;
    if (outbox.account.read().isSending !== false)
      session.notify({
        text: createTranslator(config.messages)('online.unranked'),
        isUrgent: true,
      });
  }

  function checkForBan(): void {
    if (store.getState().onScreen && outbox.account.read().isSending) outbox.refresh();
  }

  function follow(now: SessionState, before: SessionState): void {
    const hasMoved = now.status !== before.status || now.run !== before.run;
    if (hasMoved && (now.status === 'playing' || now.status === 'over'))
      quitRun.setState(null, true);
    const isBackAtTitle = now.status === 'ready' && before.status !== 'ready';
    if (isBackAtTitle || (now.onScreen && !before.onScreen)) checkForBan();
    if (now.save !== before.save && now.save?.ticket) tickets.spend(now.save.ticket.text);
    if (
      now.run !== before.run ||
      now.settings !== before.settings ||
      now.onScreen !== before.onScreen
    ) {
      if (now.onScreen) tickets.refill();
      tellIfUnranked();
    }
  }

  session.setReferee(referee);
  checkForBan();
  if (store.getState().onScreen) tickets.refill();
  tellIfUnranked();
  return combineCleanups(
    store.subscribe(follow),
    outbox.account.store.subscribe(
      (now, before) => now.isSending !== before.isSending && checkForBan(),
    ),
    tickets.store.subscribe(
      (now, before) => now.spares !== before.spares && queueMicrotask(admitLate),
    ),
    listen(window, { online: () => tickets.refill(true) }),
    tickets.close,
    () => requests.abort(),
    () => session.setReferee(null),
  );
}
