/** A session that is connected to a real server, through a network that a test can spoil. */
import { expect, onTestFinished, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { connect } from '../../src/components/online/parts.js';
import { outboxFor } from '../../src/online/outbox.js';
import { fakeStorage } from '../session/storage.ts';
import { opened, play } from '../session/support.ts';

export const until = (read) => expect.poll(read, { interval: 5, timeout: 30_000 });
export const stored = (session) => session.store.getState();

/** `answer` takes the place of the server for the requests that it gives something for. */
function watchNetwork() {
  const realFetch = fetch;
  const network = { requests: [], answer: undefined };
  vi.stubGlobal('fetch', async (url, init) => {
    const request = { path: new URL(url).pathname, body: init.body && JSON.parse(init.body), init };
    network.requests.push(request);
    return (await network.answer?.(request, () => realFetch(url, init))) ?? realFetch(url, init);
  });
  return network;
}

/** One browser, with its storage. */
export function device(server) {
  const storage = fakeStorage();
  const network = watchNetwork();
  const outbox = outboxFor(storage.storageKey, server.url);
  return {
    ...storage,
    network,
    outbox,
    sent: () => network.requests.filter(({ path }) => path === '/v1/scores'),
    comeOnline: () => window.dispatchEvent(new Event('online')),
    /** Mounts a game, and unless told otherwise waits for its first ticket. */
    async open(id, props = {}, { waits = true } = {}) {
      const all = { seed: undefined, server: server.url, ...props };
      const session = storage.visit(await loadGame(id), all);
      await opened(session);
      session.disconnect = connect(session);
      // Or a last try at an unsent score would land in the next test.
      onTestFinished(() => (outbox.erase(), session.disconnect()));
      if (waits) await until(() => Object.keys(sparesOf(session)).length).toBeGreaterThan(0);
      return session;
    },
  };
}

export const bookOf = (session) => stored(session).referee.tickets.store.getState();
export const sparesOf = (session) => bookOf(session).spares;

/** A short ranked game that is quit. */
export async function playAndQuit(session, ticks = 200) {
  await until(() => sparesOf(session)).not.toEqual({});
  session.start();
  play(session, ticks);
  const { run, summary } = stored(session);
  session.quit();
  expect(summary.score).toBeGreaterThan(0);
  return { id: run.id, score: summary.score };
}
