/** Sends a player's scores and name to a server: only with their consent, and retrying until its answer is final. */
import { createStore, type StoreApi } from 'zustand/vanilla';
import { listen, type Cleanup } from '../../devices/listen.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import { createAccount, type Account } from './account.js';
import { createApi, ServerRefusal, type Api } from '../../online/api.js';
import { backoffMs } from './backoff.js';
import { createPlayerSync, type PlayerStatus, type PlayerSync } from './player.js';
import type { ErrorCode, ScoreReply } from '../../online/protocol.js';
import type { UnsentScore } from './storage.js';
import { createUnsent, type Unsent } from './unsent.js';

/** A name is sent once the player has stopped typing it. */
const TYPING_MS = 1500;

/** Sending again would not help. Not `newer` or `bad-ticket`: the server may yet be upgraded, or get its database back. */
// prettier-ignore
const FINAL: readonly ErrorCode[] = ['banned', 'ticket-used', 'copied', 'ticket-expired', 'too-large', 'damaged', 'too-long', 'mismatch', 'too-fast', 'unfinished', 'empty', 'autopilot'];

/** What has become of a score. One that is `held` waits for the player's answer. */
export type Delivery =
  | { readonly stage: 'held' | 'sending' }
  /** `wasAnswered`: the server said "not now". */
  | { readonly stage: 'delayed'; readonly wasAnswered: boolean }
  | { readonly stage: 'sent'; readonly reply: ScoreReply }
  | { readonly stage: 'refused'; readonly code: ErrorCode };

export interface Outbox {
  readonly account: Account;
  /** By the id of the run. */
  readonly deliveries: StoreApi<Readonly<Record<string, Delivery>>>;
  readonly status: StoreApi<PlayerStatus>;
  /** Sends what is waiting, and keeps trying, until the last watcher has cleaned up. */
  watch(): Cleanup;
  post(runId: string, score: UnsentScore): void;
  /** Sets the name on all of the player's rows, and on the scores to come. */
  rename(name: string): void;
  /** Learns of a ban, and of rows that the operator has removed. It sends the secret, if there is one. */
  refresh(): void;
  /** How many scores have yet to reach the server. */
  countWaiting(): number;
  answer(isSending: boolean): void;
  /** Removes all of the player's scores from the server. If that fails, it rejects and nothing has changed. */
  removeFromServer(): Promise<void>;
  /** Removes all that the device has for this server, the secret too. */
  erase(): void;
}

interface Sender {
  readonly api: Api;
  readonly account: Account;
  readonly unsent: Unsent;
  readonly sync: PlayerSync;
  mark(runId: string, delivery: Delivery): void;
}

/** Sends one score and records the answer. Rejects if it should be tried again. */
async function deliver({ api, account, unsent, sync, mark }: Sender, runId: string): Promise<void> {
  const [score, { player, isSending }] = [unsent.get(runId), account.read()];
  if (!score || !player || !isSending) return;
  const { board, ticket, replay } = score;
  const name = account.read().name?.text ?? score.name;
  const delivery = await api.send({ ticket, player, name, replay }).then(
    (reply): Delivery => ({ stage: 'sent', reply }),
    (error: unknown): Delivery => {
      if (error instanceof ServerRefusal && FINAL.includes(error.code))
        return { stage: 'refused', code: error.code };
      throw error;
    },
  );
  if (account.read().player !== player) return;
  if (delivery.stage === 'sent') {
    account.update({ rows: { ...account.read().rows, [board]: delivery.reply.id } });
    // A score with no name leaves the old one on the server.
    if (name) sync.confirmName(name, delivery.reply.name ?? name);
    sync.store.setState({ isBanned: false });
  } else if (delivery.stage === 'refused' && delivery.code === 'banned')
    sync.store.setState({ isBanned: true });
  // The run may have continued and posted a newer score, which must stay queued.
  if (isShallowEqual(unsent.get(runId), score)) unsent.remove(runId);
  mark(runId, delivery);
}

/** Sends every waiting score, then the name. Returns the last failure, if there was one. */
async function deliverAll(sender: Sender): Promise<unknown> {
  const { unsent, sync, mark } = sender;
  let failure: unknown;
  // One that fails must not hold up the others.
  for (const runId of unsent.ids()) {
    await deliver(sender, runId).catch((error: unknown) => {
      failure = error;
      if (unsent.get(runId))
        mark(runId, { stage: 'delayed', wasAnswered: error instanceof ServerRefusal });
    });
  }
  await sync.sendName().catch((error: unknown) => (failure = error));
  return failure;
}

/** Runs each task after the one before it has settled. */
function createQueue(): (task: () => Promise<void>) => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const done = last.then(task);
    last = done.catch(() => {});
    return done;
  };
}

function createOutbox(prefix: string | null, server: string): Outbox {
  const api = createApi(server);
  const account = createAccount(prefix, server);
  const unsent = createUnsent(prefix, server);
  const deliveries = createStore<Readonly<Record<string, Delivery>>>(() => ({}));
  const sync = createPlayerSync(api, account);
  /** Requests go one at a time, so that a score cannot land after its removal. */
  const enqueue = createQueue();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [failures, watchers] = [0, 0];

  const mark = (runId: string, delivery: Delivery): void =>
    deliveries.setState({ [runId]: delivery });

  async function sendOrRetry(): Promise<void> {
    const failure = await deliverAll({ api, account, unsent, sync, mark });
    failures = failure ? failures + 1 : 0;
    if (failure && watchers > 0) flushIn(backoffMs(failures, failure));
  }

  function flush(): void {
    clearTimeout(timer);
    void enqueue(sendOrRetry);
  }

  function flushIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(flush, ms);
  }

  const heldIds = (): string[] =>
    unsent.ids().filter((runId) => deliveries.getState()[runId]?.stage === 'held');

  function dropAll(): void {
    unsent.ids().forEach(unsent.remove);
    deliveries.setState({}, true);
  }

  function followAnswer(): void {
    const { isSending } = account.read();
    if (isSending === false) dropAll();
    for (const runId of isSending ? heldIds() : []) {
      unsent.put(runId, unsent.get(runId) as UnsentScore, true);
      mark(runId, { stage: 'sending' });
    }
    flush();
  }

  account.store.subscribe((now, before) => now.isSending !== before.isSending && followAnswer());

  return {
    account,
    deliveries,
    status: sync.store,
    answer: account.answer,
    refresh: () => void enqueue(sync.refresh),
    countWaiting: () => unsent.ids().length,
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
      const { isSending, name } = account.read();
      if (isSending === false) return;
      if (!name && score.name) account.setName({ text: score.name, stage: 'unsent' });
      unsent.put(runId, score, !!isSending);
      mark(runId, { stage: isSending ? 'sending' : 'held' });
      flush();
    },
    rename(text) {
      if (text === account.read().name?.text) return;
      account.setName({ text, stage: 'unsent' });
      flushIn(TYPING_MS);
    },
    removeFromServer: () =>
      enqueue(async () => {
        await sync.removeRows();
        dropAll();
      }),
    erase() {
      dropAll();
      account.erase();
      sync.store.setState({ isBanned: false }, true);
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
