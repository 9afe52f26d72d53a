/** Connects a game to a server's boards. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { DAILY, seconds } from '../../game/core/rules.js';
import { createApi, type Api } from '../../online/api.js';
import { ticketExpiry, type Board } from '../../online/protocol.js';
import { createTranslator } from '../../store/config/translate.js';
import { textOf } from '../../store/recordings/text.js';
import type { RunEnd } from '../../store/session/events.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { GameModel, Run } from '../../store/session/model.js';
import { localState, type GameShellState } from '../../store/session/state.js';
import type { Shell } from '../../store/shell/shell.js';
import { nameEventsOf, profileOf } from '../scores/index.js';
import { allowsRanking, boardOf, boardsOfMode, isGameOf, isGoodTicket } from './boards.js';
import type { Outbox } from './outbox.js';
import {
  createTicketPool,
  prefetchedFor,
  type PrefetchedTicket,
  type TicketPool,
} from './ticketPool.js';

/** Nothing happens in any game during its first ticks, so it can restart unnoticed. */
const UNTOUCHED_TICKS = seconds(1);

export interface LeaderboardClient {
  readonly api: Api;
  readonly tickets: TicketPool;
  /** The last posted run, for the title screen to report on. Cleared by a result or another game. */
  readonly quitRun: StoreApi<Pick<Run, 'id' | 'mode'> | null>;
  /** A ticket and the server's setup for a run that is about to start, if it can be ranked. It never waits. */
  admit(game: GameModel, run: Run): Pick<Run, 'setup' | 'ticket'> | undefined;
  close(): void;
}

const clients = new WeakMap<Shell, LeaderboardClient>();

/** Call only after `connectClient` for this shell. */
export const clientOf = (shell: Shell): LeaderboardClient =>
  clients.get(shell) as LeaderboardClient;

/** Every board that one press could start a game for, the likeliest first. */
function wantedBoards(boards: readonly Board[], state: GameShellState): Board[] {
  const { game, run, config, settings, onScreen } = localState(state);
  if (!onScreen || !game.scoring.board || !allowsRanking(config, run)) return [];
  const { level = 1 } = run.setup as Board['setup'];
  const distance = ({ setup }: Board): number => Math.abs((setup.level ?? level) - level);
  return boardsOfMode(boards, game, run.mode, settings.difficulty).sort(
    (a, b) => distance(a) - distance(b),
  );
}

interface Connection {
  readonly shell: GameShell;
  readonly server: string;
  readonly outbox: Outbox;
  readonly tickets: TicketPool;
}

/** The prefetched ticket that would rank a run. */
function ticketFor(
  { shell, tickets }: Connection,
  game: GameModel,
  run: Run,
): (PrefetchedTicket & { board: string }) | undefined {
  const pool = tickets.store.getState();
  const isEligible = game.scoring.board && allowsRanking(shell.store.getState().config, run);
  const board = isEligible && boardOf(pool.boards ?? [], game, run);
  const ticket = board && prefetchedFor(pool, board.id);
  return ticket && isGameOf(game, run, ticket.setup) ? { ...ticket, board: board.id } : undefined;
}

function admit(
  connection: Connection,
  game: GameModel,
  run: Run,
): ReturnType<LeaderboardClient['admit']> {
  const found = ticketFor(connection, game, run);
  if (!found) return;
  const { ticket: text, board, setup, fetchedAt } = found;
  // A race is retried often, so its ticket is reused until a run is sent or saved.
  if (game.scoring.board !== 'race') connection.tickets.spend(text);
  const expiresAt = ticketExpiry(fetchedAt, run.mode === DAILY);
  return {
    setup: setup as Run['setup'],
    ticket: { server: connection.server, board, text, expiresAt },
  };
}

/** Restarts a game that began just before its ticket arrived, if the player would not notice. */
function admitLate(connection: Connection): void {
  const { shell } = connection;
  const { game, run, driver, status } = shell.local.state;
  const { tick } = driver.getState();
  // The site would be asked twice about one game.
  if (shell.host.functionOf('onBeforeStart')) return;
  const isUntouched = tick === 0 || (tick < UNTOUCHED_TICKS && !driver.countsForScore);
  if (status === 'playing' && !run.ticket && isUntouched && ticketFor(connection, game, run))
    shell.restart();
}

/** Returns whether the run's score has gone to the outbox. */
function postScore(
  { shell, server, outbox, tickets }: Connection,
  { run, entry, recording }: RunEnd,
): boolean {
  const { id, ticket } = run;
  const replay = entry && ticket?.server === server && textOf(recording);
  if (!replay) return false;
  const profile = profileOf(shell);
  const { nickname } = profile.store.getState();
  const { isSending, name: publicName } = outbox.account.read();
  const name = publicName?.text ?? nickname;
  // The result's field must show the name that goes out.
  if (isSending && name !== nickname) profile.rename(id, name);
  outbox.post(id, { board: ticket.board, ticket: ticket.text, name, replay });
  tickets.spend(ticket.text);
  return true;
}

function rename({ outbox }: Connection, name: string): void {
  const { isSending, player } = outbox.account.read();
  // A player who has stopped sending is typing a name for the device's table only.
  if (isSending || !player) outbox.rename(name.trim());
}

/** Prefetches tickets, checks for a ban, and notifies the player once if a run is unranked. */
function followShell({ shell, server, outbox, tickets }: Connection): Cleanup {
  const { store } = shell;
  let notifiedRunId = '';

  function notifyIfUnranked(): void {
    const { status, run, game, config } = store.getState();
    const counts = isGoodTicket(run.ticket, server) && !outbox.status.getState().isBanned;
    const isUnranked = status === 'playing' && game.scoring.board && !counts;
    if (!isUnranked || run.id === notifiedRunId || config.hasController) return;
    notifiedRunId = run.id;
    if (outbox.account.read().isSending !== false)
      shell.notify({ text: createTranslator(config.messages)('online.unranked'), isUrgent: true });
  }

  function checkForBan(): void {
    if (store.getState().onScreen && outbox.account.read().isSending) outbox.refresh();
  }

  function followRun(): void {
    if (store.getState().onScreen) tickets.refill();
    notifyIfUnranked();
  }

  checkForBan();
  followRun();
  return combineCleanups(
    store.subscribe((now, before) => {
      const isBackAtTitle = now.status === 'ready' && before.status !== 'ready';
      if (isBackAtTitle || (now.onScreen && !before.onScreen)) checkForBan();
      if (now.offer !== before.offer && now.offer?.ticket) tickets.spend(now.offer.ticket.text);
      if (
        now.run !== before.run ||
        now.settings !== before.settings ||
        now.onScreen !== before.onScreen
      )
        followRun();
    }),
    outbox.account.store.subscribe(
      (now, before) => now.isSending !== before.isSending && checkForBan(),
    ),
  );
}

export function connectClient(shell: GameShell, server: string, outbox: Outbox): LeaderboardClient {
  const requests = new AbortController();
  const api = createApi(server, requests.signal);
  const tickets = createTicketPool(api, (boards) => wantedBoards(boards, shell.store.getState()));
  const quitRun: LeaderboardClient['quitRun'] = createStore(() => null);
  const connection = { shell, server, outbox, tickets };

  const close = combineCleanups(
    followShell(connection),
    shell.local.events.on(
      'runEnd',
      (end) => postScore(connection, end) && quitRun.setState(end.run, true),
    ),
    shell.store.subscribe(({ status, run }, before) => {
      const hasMoved = status !== before.status || run !== before.run;
      if (hasMoved && (status === 'playing' || status === 'over')) quitRun.setState(null, true);
    }),
    nameEventsOf(shell).on('typed', (name) => rename(connection, name)),
    tickets.store.subscribe(
      (now, before) =>
        now.tickets !== before.tickets && queueMicrotask(() => admitLate(connection)),
    ),
    tickets.store.subscribe(({ boards }, before) => {
      if (boards && !before.boards && !boards.some(({ game }) => game === shell.id))
        shell.warn(
          new Error(
            `The server has no leaderboard for ${shell.id}. Give its rules to createServer.`,
          ),
          '',
        );
    }),
    listen(window, { online: () => tickets.refill(true) }),
    tickets.close,
    () => requests.abort(),
  );
  const client: LeaderboardClient = {
    api,
    tickets,
    quitRun,
    close,
    admit: (game, run) => admit(connection, game, run),
  };
  clients.set(shell, client);
  return client;
}
