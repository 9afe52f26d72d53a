/** A player's attempts at a contest: their consent, the ticket, and the game's way to the server. */
import { combineCleanups, listen, type Cleanup } from '../../devices/listen.js';
import { windowOf } from '../../devices/page.js';
import { millisecondsOf } from '../../game/core/rules.js';
import { ServerRefusal } from '../../online/api.js';
import { ALLOWANCE_MS, AnyTicketReply, PROGRESS_MS } from '../../online/contestProtocol.js';
import { newSecret } from '../../online/secret.js';
import { createTranslator } from '../../store/config/translate.js';
import { memoizeWeakly } from '../../store/memoize.js';
import { textOf } from '../../store/recordings/text.js';
import type { Run } from '../../store/session/model.js';
import type { RunVerdict } from '../../store/shell/plugin.js';
import { blockerOf, type BoardClient } from './client.js';
import { Entry, type Attempt } from './entry.js';

/** These refusals show on the title screen by themselves, once it has asked the server again. */
const BLOCKERS = ['not-open', 'closed', 'no-attempts', 'sign-in', 'banned'];

export class Attempts {
  #wantsPractice = false;
  /** It stays the same until a game has started with its ticket, so that asking again spends nothing. */
  #key = newSecret();
  #offer: { runId: string; entry: Entry; startedAt: number } | undefined;
  /** The run whose game the entry takes. It is cleared when that game ends. */
  #runId: string | undefined;

  constructor(private readonly client: BoardClient) {}

  readonly practise = (): void => {
    this.#wantsPractice = true;
    this.client.shell.restart();
  };

  readonly play = (): void => {
    this.#wantsPractice = false;
    this.client.shell.restart();
  };

  /** Records the player's yes, and starts their attempt. */
  async agree(name: string): Promise<void> {
    const { storage, store, refresh } = this.client;
    const isSignedIn = store.getState().rules?.player?.isSignedIn;
    storage.update({
      name,
      secret: storage.read().secret ?? (isSignedIn ? undefined : newSecret()),
    });
    // The server names an entrant only once they have a secret.
    if (!store.getState().rules?.player) await refresh();
    const id = store.getState().rules?.player?.id;
    if (id) storage.update({ consents: [...new Set([...storage.read().consents, id])] });
    store.setState({ isAsking: false });
    if (id) this.play();
  }

  /** The plugin's `beforeRun`. */
  admit(run: Run): RunVerdict | Promise<RunVerdict> {
    const { shell, store, storage } = this.client;
    const { rules } = store.getState();
    const isPractice = this.#wantsPractice || shell.store.getState().config.hasController;
    this.#wantsPractice = false;
    if (isPractice) return { isPractice };
    if (!rules || blockerOf(rules)) return false;
    const { player } = rules;
    if (player && (player.best || storage.read().consents.includes(player.id)))
      return this.#takeTicket(run, player.id);
    store.setState({ isAsking: true });
    return false;
  }

  /** How much longer the game under way may stand still. Undefined if it is no attempt. */
  allowanceMs(): number | undefined {
    const { run, driver } = this.client.shell.local.state;
    const { startedAt = 0 } = this.client.store.getState();
    if (run.id !== this.#runId) return;
    return ALLOWANCE_MS - (Date.now() - startedAt - millisecondsOf(driver.getState().tick));
  }

  /** Removes the player's entries. It rejects if the server cannot be reached. */
  async remove(): Promise<void> {
    const { api, board, credentials, storage, store, refresh } = this.client;
    store.getState().entry?.cancel();
    await credentials.use(async (token) => {
      if (token) await api.act(`players/me?board=${board}`, { method: 'DELETE', token });
    });
    const id = store.getState().rules?.player?.id;
    storage.update({ consents: storage.read().consents.filter((each) => each !== id), name: '' });
    storage.revisions.setState((count) => count + 1, true);
    store.setState({ entry: undefined });
    await refresh();
  }

  watch(root: HTMLElement): Cleanup {
    const { shell, store } = this.client;
    const { events } = shell.local;
    const sendProgress = (): void => this.#sendProgress();
    let sentAt = 0;
    let expiry: ReturnType<typeof setTimeout> | undefined;
    this.#resend();
    return combineCleanups(
      store.subscribe(() => this.#resend()),
      events.on('runStart', ({ id }) => {
        sentAt = Date.now();
        this.#begin(id);
      }),
      events.on('frame', () => {
        if (Date.now() - sentAt < PROGRESS_MS) return;
        sentAt = Date.now();
        sendProgress();
      }),
      events.on('pause', () => {
        sendProgress();
        clearTimeout(expiry);
        expiry = setTimeout(() => this.#expire(), this.allowanceMs() ?? 0);
      }),
      events.on('runEnd', ({ run, entry, recording }) => {
        if (run.id !== this.#runId) return;
        this.#runId = undefined;
        const replay = entry && textOf(recording);
        if (replay) store.getState().entry?.send(replay);
      }),
      listen(windowOf(root), { pagehide: sendProgress }),
      () => clearTimeout(expiry),
    );
  }

  #entryOf(attempt: Attempt): Entry {
    const { api, storage, credentials } = this.client;
    return new Entry({ api, storage, renewToken: () => credentials.renew() }, attempt);
  }

  async #takeTicket(run: Run, entrant: string): Promise<RunVerdict> {
    const { api, board, credentials, store, refresh } = this.client;
    const ask = (): Promise<AnyTicketReply> =>
      credentials.use((token) =>
        api.read(AnyTicketReply, 'tickets', { body: { board, key: this.#key }, token }),
      );
    const startedAt = Date.now();
    try {
      // If only the answer was lost, the attempt is spent, and asking again gets its ticket.
      const { ticket, setup } = await ask().catch((error: unknown) =>
        error instanceof ServerRefusal ? Promise.reject(error) : ask(),
      );
      const entry = this.#entryOf({ ticket, entrant, bearer: credentials.bearer });
      this.#offer = { runId: run.id, entry, startedAt };
      return { setup: setup as object as Run['setup'] };
    } catch (error) {
      const code = error instanceof ServerRefusal ? error.code : '';
      const isOfToken = code === 'unauthorized' || code === 'token-expired';
      if (isOfToken || BLOCKERS.includes(code)) await refresh();
      else store.setState({ problem: 'contest.notStarted' });
      return false;
    }
  }

  #begin(runId: string): void {
    const offer = this.#offer?.runId === runId ? this.#offer : undefined;
    const { entry, startedAt } = offer ?? {};
    this.#runId = entry && runId;
    if (entry) this.#key = newSecret();
    this.client.store.setState({ entry, startedAt, problem: undefined });
  }

  /** A race counts only once it is finished. */
  #sendProgress(): void {
    const { game, run, driver, summary } = this.client.shell.local.state;
    const counts = driver.countsForScore && summary.score > 0 && game.scoring.board !== 'race';
    const replay = run.id === this.#runId && counts && textOf(driver.recording);
    if (replay) this.client.store.getState().entry?.send(replay);
  }

  #expire(): void {
    const { shell } = this.client;
    const { state } = shell.local;
    if (state.status !== 'paused' || this.allowanceMs() === undefined) return;
    shell.runs.quit();
    const text = createTranslator(shell.store.getState().config.messages)('contest.expired');
    shell.notify({ text, color: 'orange', isUrgent: true });
  }

  /** Sends an entry that an earlier visit could not. */
  #resend(): void {
    const { storage, store, credentials } = this.client;
    const { rules, entry } = store.getState();
    const { unsent } = storage.read();
    if (entry || this.#offer || !unsent || unsent.entrant !== rules?.player?.id) return;
    const resumed = this.#entryOf({ ...unsent, bearer: credentials.bearer });
    store.setState({ entry: resumed });
    resumed.send(unsent.replay);
  }
}

export const attemptsOf = memoizeWeakly((client: BoardClient) => new Attempts(client));
