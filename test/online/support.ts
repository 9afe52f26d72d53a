/** A shell that is connected to a real server, through a network that a test can spoil. */
import { expect, onTestFinished, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { clientOf } from '../../src/features/leaderboards/client.js';
import { outboxFor } from '../../src/features/leaderboards/outbox.js';
import { connect } from '../../src/features/leaderboards/plugin.js';
import { nameEventsOf } from '../../src/features/scores/ScoreEntry.js';
import { fakeStorage } from '../session/storage.ts';
import { opened, play, stored } from '../session/support.ts';

export const until = (read) => expect.poll(read, { interval: 5, timeout: 30_000 });
export { stored };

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
      const shell = storage.visit(await loadGame(id), all);
      await opened(shell);
      shell.disconnect = connect(shell);
      // Or a last try at an unsent score would land in the next test.
      onTestFinished(() => (outbox.erase(), shell.disconnect()));
      if (waits) await until(() => Object.keys(ticketsOf(shell)).length).toBeGreaterThan(0);
      return shell;
    },
  };
}

export const poolOf = (shell) => clientOf(shell).tickets.store.getState();
export const ticketsOf = (shell) => poolOf(shell).tickets;

/** A short ranked game that is quit. */
export async function playAndQuit(shell, ticks = 200) {
  await until(() => ticketsOf(shell)).not.toEqual({});
  shell.start();
  play(shell, ticks);
  const { run, summary } = stored(shell);
  shell.quit();
  expect(summary.score).toBeGreaterThan(0);
  return { id: run.id, score: summary.score };
}

export const typeName = (shell, name) => nameEventsOf(shell).emit('typed', name);
