/** Keeps what the server says of a board, and of this player on it. */
import { createStore } from 'zustand/vanilla';
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { createApi, isRefusal, type Api } from '../../online/api.js';
import { BoardRulesReply, type ContestInfo } from '../../online/contestProtocol.js';
import { DAY_MS } from '../../store/days.js';
import type { GameShell } from '../../store/session/gameShell.js';
import { Credentials } from './credentials.js';
import type { Entry } from './entry.js';
import { contestStorageFor, type ContestStorage } from './storage.js';

/** The player may have signed in meanwhile, so coming back to the game asks again. But not this soon. */
const FRESH_MS = 3000;
const RETRY_MS = 15_000;

export interface BoardState {
  /** Undefined until the server has answered. */
  readonly rules?: BoardRulesReply;
  /** The name of the message on what went wrong with the last request. */
  readonly problem?: string;
  /** The title screen asks for the player's consent. */
  readonly isAsking?: boolean;
  /** That of the latest attempt, which `startedAt` is the time of. */
  readonly entry?: Entry;
  readonly startedAt?: number;
}

/** Why no attempt can start. `contest.<name>` is its message. */
export function blockerOf({ contest, player, now }: BoardRulesReply): string | undefined {
  if (now < (contest?.opens ?? -Infinity)) return 'notOpen';
  if (now >= (contest?.closes ?? Infinity)) return 'closed';
  if (contest?.players === 'signed-in' && !player?.isSignedIn) return 'signIn';
  if (player?.banned) return 'banned';
  if (player?.attemptsLeft === 0) return 'noAttempts';
}

/** How long until a contest opens, closes or has a new day. */
const untilChange = ({ opens, closes, nextDayAt }: ContestInfo, now: number): number =>
  Math.min(DAY_MS, ...[opens, closes, nextDayAt].map((at) => (at && at > now ? at - now : DAY_MS)));

export class BoardClient {
  readonly store = createStore<BoardState>(() => ({}));
  readonly board: string;
  readonly api: Api;
  readonly storage: ContestStorage;
  readonly credentials: Credentials;
  #askedAt = -Infinity;
  #requests = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly shell: GameShell) {
    const { server, board, storageKey } = shell.store.getState().config;
    this.board = board;
    this.api = createApi(server);
    this.storage = contestStorageFor(storageKey, server, board);
    this.credentials = new Credentials(shell.host, () => this.storage.read().secret);
  }

  /** Asks the server again. It never rejects: a failure becomes the `problem`. */
  readonly refresh = async (): Promise<void> => {
    const request = ++this.#requests;
    this.#askedAt = Date.now();
    const next = await this.#fetch();
    if (request !== this.#requests) return;
    this.store.setState(next);
    const { contest, now = 0 } = next.rules ?? {};
    const waitMs = next.rules ? contest && untilChange(contest, now) : RETRY_MS;
    clearTimeout(this.#timer);
    // Spread out, so that the players of a contest that opens do not all ask at once.
    if (waitMs) this.#timer = setTimeout(this.refresh, waitMs + 2000 * Math.random());
  };

  watch(root: HTMLElement): Cleanup {
    const { store } = this.shell;
    const refreshAtTitle = (): void => {
      const isStale = Date.now() - this.#askedAt > FRESH_MS;
      if (isStale && store.getState().status === 'ready') void this.refresh();
    };
    void this.refresh();
    return combineCleanups(
      listen(root, { pointerenter: refreshAtTitle, focusin: refreshAtTitle }),
      store.subscribe(({ config, status }, before) => {
        const hasEnded = status === 'over' && before.status !== 'over';
        const isBack = status === 'ready' && before.status !== 'ready';
        if (hasEnded || isBack || config.tokenHash !== before.config.tokenHash) void this.refresh();
      }),
      () => {
        this.#requests++;
        clearTimeout(this.#timer);
      },
    );
  }

  async #fetch(): Promise<BoardState> {
    const { credentials, shell } = this;
    const path = `boards/${encodeURIComponent(this.board)}/rules`;
    const read = (token?: string): Promise<BoardRulesReply> =>
      this.api.read(BoardRulesReply, path, { token });
    let isTokenAtFault = true;
    try {
      await credentials.renew();
      isTokenAtFault = false;
      return { rules: await credentials.use(read), problem: undefined };
    } catch (error) {
      isTokenAtFault ||= isRefusal(error, 'unauthorized') || isRefusal(error, 'token-expired');
      const isUnknown = isRefusal(error, 'not-found') || isRefusal(error, 'bad-request');
      if (!isTokenAtFault && !isUnknown) return { problem: 'contest.down' };
      // Only the site can mend these two.
      if ((error as Error).message !== shell.store.getState().warning?.message)
        shell.warn(error, '');
      if (isUnknown) return { problem: 'contest.unknown' };
      return read().then(
        (rules) => ({ rules, problem: 'contest.badToken' }),
        () => ({ problem: 'contest.down' }),
      );
    }
  }
}
