/** Sends one attempt's game as it grows, until the server has all of it or refuses it for good. */
import { createStore } from 'zustand/vanilla';
import { isRefusal, REPLAY_TIMEOUT_MS, ServerRefusal, type Api } from '../../online/api.js';
import { ERROR_STATUSES, ScoreReply, type ErrorCode } from '../../online/protocol.js';
import type { ContestStorage } from './storage.js';

const RETRY_MS = { first: 1000, longest: 10_000 };
/** About an hour. After that, the entry waits in storage for the next visit. */
const MAX_FAILURES = 360;
/** A browser sends no more than 64 KiB for a page that is closing. */
const KEEPALIVE_LENGTH = 30_000;

export interface Delivery {
  /** That of the latest replay. */
  readonly stage: 'none' | 'sending' | 'delayed' | 'sent' | 'refused';
  /** The server's answer to the latest replay that it took. That score stands. */
  readonly reply?: ScoreReply;
  readonly code?: ErrorCode;
}

export interface Attempt {
  readonly ticket: string;
  readonly entrant: string;
  /** That which took the ticket, so that the entry stays this player's if another signs in. */
  readonly bearer: string | undefined;
}

interface Sender {
  readonly api: Api;
  readonly storage: ContestStorage;
  renewToken(): Promise<string | undefined>;
}

/** The site may yet give a good token, and the server may yet be upgraded or get its database back. */
const isFinal = (error: unknown): error is ServerRefusal =>
  error instanceof ServerRefusal &&
  ![401, 429, 503].includes(ERROR_STATUSES[error.code]) &&
  !['newer', 'bad-ticket'].includes(error.code);

export class Entry {
  readonly store = createStore<Delivery>(() => ({ stage: 'none' }));
  #bearer: string | undefined;
  #latest = '';
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly sender: Sender,
    private readonly attempt: Attempt,
  ) {
    this.#bearer = attempt.bearer;
  }

  /** It waits for no earlier request, since the page may be closing. The server keeps the longest game. */
  send(replay: string): void {
    if (replay === this.#latest || this.store.getState().stage === 'refused') return;
    const { entrant, ticket } = this.attempt;
    this.#latest = replay;
    this.sender.storage.update({ unsent: { entrant, ticket, replay } });
    if (this.#failures === 0) this.store.setState({ stage: 'sending' });
    this.#post();
  }

  /** Sends no more, as when the player removes their entries. */
  cancel(): void {
    this.#settle({ stage: 'refused', reply: undefined });
    this.#latest = '';
  }

  #post(): void {
    const { api, storage } = this.sender;
    const replay = this.#latest;
    clearTimeout(this.#timer);
    api
      .read(ScoreReply, 'scores', {
        body: { ticket: this.attempt.ticket, name: storage.read().name, replay },
        token: this.#bearer,
        timeoutMs: REPLAY_TIMEOUT_MS,
        keepalive: replay.length < KEEPALIVE_LENGTH,
      })
      .then(
        (reply) => {
          if (replay === this.#latest) this.#settle({ stage: 'sent', reply });
        },
        (error: unknown) => {
          if (replay === this.#latest) void this.#fail(error);
        },
      );
  }

  #settle(delivery: Delivery): void {
    const { storage } = this.sender;
    clearTimeout(this.#timer);
    this.#failures = 0;
    if (storage.read().unsent?.ticket === this.attempt.ticket)
      storage.update({ unsent: undefined });
    this.store.setState(delivery);
    storage.revisions.setState((count) => count + 1, true);
  }

  async #fail(error: unknown): Promise<void> {
    if (isFinal(error)) return this.#settle({ stage: 'refused', code: error.code });
    const [bearer, replay] = [this.#bearer, this.#latest];
    if (isRefusal(error, 'token-expired'))
      this.#bearer = (await this.sender.renewToken().catch(() => bearer)) ?? bearer;
    if (replay !== this.#latest) return;
    if (this.#bearer !== bearer && this.#failures++ === 0) return this.#post();
    this.store.setState({ stage: 'delayed', code: (error as Partial<ServerRefusal>).code });
    const waitMs = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** this.#failures++);
    clearTimeout(this.#timer);
    if (this.#failures < MAX_FAILURES)
      this.#timer = setTimeout(() => this.#post(), waitMs * (0.5 + Math.random() / 2));
  }
}
