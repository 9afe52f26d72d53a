/** Sends a player's scores to a server: only after their yes, and until it has given a final answer. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { listen, type Cleanup } from '../devices/listen.js';
import { isShallowEqual } from '../store/isShallowEqual.js';
import { createAccount, type Account } from './account.js';
import { createApi, ServerRefusal } from './api.js';
import { backoffMs } from './backoff.js';
import type { ErrorCode, ScoreReply } from './protocol.js';
import type { UnsentScore } from './storage.js';
import { createUnsent } from './unsent.js';

/** A name is sent once the player has stopped typing it. */
const TYPING_MS = 1500;

/** Sending again would not help. `newer` is not among them: the server may yet be upgraded. */
// prettier-ignore
const FINAL: readonly ErrorCode[] = ['banned', 'ticket-used', 'copied', 'ticket-expired', 'too-large', 'bad-ticket', 'damaged', 'too-long', 'mismatch', 'too-fast', 'unfinished'];

/** What has become of a score. One that is `held` waits for the player's answer. */
export type Delivery =
  | { readonly stage: 'held' | 'sending' | 'delayed' }
  | { readonly stage: 'sent'; readonly reply: ScoreReply; readonly isNameRefused: boolean }
  | { readonly stage: 'refused'; readonly code: ErrorCode };

export interface Outbox {
  readonly account: Account;
  /** By the id of the run. */
  readonly deliveries: StoreApi<Readonly<Record<string, Delivery>>>;
  /** Sends what is waiting, and keeps trying, until the last watcher has cleaned up. */
  watch(): Cleanup;
  post(runId: string, score: UnsentScore): void;
  /** Renames the scores that are held, and that of one run even if it has been sent. */
  rename(name: string, runId: string): void;
  answer(isSending: boolean): void;
  /** Removes all of the player's from the server. If that fails, it rejects and nothing has changed. */
  removeFromServer(): Promise<void>;
  /** Removes all that the device has for this server, the secret too. */
  erase(): void;
}

function createOutbox(prefix: string | null, server: string): Outbox {
  const api = createApi(server);
  const account = createAccount(prefix, server);
  const unsent = createUnsent(prefix, server);
  const deliveries = createStore<Readonly<Record<string, Delivery>>>(() => ({}));
  let latest: { runId: string; score: UnsentScore } | undefined;
  /** Requests go one at a time, so that a score cannot land after its removal. */
  let queue: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [failures, watchers] = [0, 0];

  const mark = (runId: string, delivery: Delivery): void =>
    deliveries.setState({ [runId]: delivery });

  function inTurn(work: () => Promise<void>): Promise<void> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  /** Rejects if it should be tried again. */
  async function deliver(runId: string): Promise<void> {
    const [score, { player, isSending }] = [unsent.get(runId), account.read()];
    if (!score || !player || !isSending) return;
    const { board, ticket, name, replay } = score;
    const delivery = await api.send({ ticket, player, name, replay }).then(
      (reply): Delivery => ({ stage: 'sent', reply, isNameRefused: !!name && reply.name === '' }),
      (error: unknown): Delivery => {
        if (error instanceof ServerRefusal && FINAL.includes(error.code))
          return { stage: 'refused', code: error.code };
        throw error;
      },
    );
    if (account.read().player !== player) return;
    if (delivery.stage === 'sent')
      account.setRows({ ...account.read().rows, [board]: delivery.reply.id });
    // It may have been renamed meanwhile, or played on.
    if (isShallowEqual(unsent.get(runId), score)) unsent.remove(runId);
    mark(runId, delivery);
  }

  async function deliverAll(): Promise<void> {
    let failure: unknown;
    // One that fails must not hold up the others.
    for (const runId of unsent.ids()) {
      await deliver(runId).catch((error: unknown) => {
        failure = error;
        if (unsent.get(runId)) mark(runId, { stage: 'delayed' });
      });
    }
    failures = failure ? failures + 1 : 0;
    if (failure && watchers > 0) flushIn(backoffMs(failures, failure));
  }

  function flush(): void {
    clearTimeout(timer);
    void inTurn(deliverAll);
  }

  function flushIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(flush, ms);
  }

  const heldIds = (): string[] =>
    unsent.ids().filter((runId) => deliveries.getState()[runId]?.stage === 'held');

  function dropAll(): void {
    unsent.ids().forEach(unsent.remove);
    latest = undefined;
    deliveries.setState({}, true);
  }

  function followAnswer(): void {
    const { isSending } = account.read();
    if (isSending === false) dropAll();
    if (!isSending) return;
    for (const runId of heldIds()) {
      unsent.put(runId, unsent.get(runId) as UnsentScore, true);
      mark(runId, { stage: 'sending' });
    }
    flush();
  }

  account.store.subscribe((now, before) => now.isSending !== before.isSending && followAnswer());

  return {
    account,
    deliveries,
    answer: account.answer,
    watch() {
      const stopListening = listen(window, { online: flush, storage: account.read });
      if (watchers++ === 0) followAnswer();
      return () => {
        stopListening();
        // A last try, for a name that was still being typed.
        if (--watchers === 0) flush();
      };
    },
    post(runId, score) {
      const { isSending } = account.read();
      if (isSending === false) return;
      latest = { runId, score };
      unsent.put(runId, score, !!isSending);
      mark(runId, { stage: isSending ? 'sending' : 'held' });
      flush();
    },
    rename(name, runId) {
      for (const id of heldIds())
        unsent.put(id, { ...(unsent.get(id) as UnsentScore), name }, false);
      if (latest?.runId !== runId || !account.read().isSending) return;
      unsent.put(runId, { ...latest.score, name }, true);
      flushIn(TYPING_MS);
    },
    removeFromServer: () =>
      inTurn(async () => {
        const { player } = account.read();
        if (player) await api.removePlayer(player);
        dropAll();
        account.setRows({});
      }),
    erase() {
      dropAll();
      account.erase();
    },
  };
}

const outboxes = new Map<string, Outbox>();

/** One for all the games on a page that have the same storage key and server. */
export function outboxFor(prefix: string | null, server: string): Outbox {
  const key = JSON.stringify([prefix, server]);
  const outbox = outboxes.get(key) ?? createOutbox(prefix, server);
  outboxes.set(key, outbox);
  return outbox;
}
