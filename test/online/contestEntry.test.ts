/** What a browser keeps for a contest, and how it sends an entry. */
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Entry } from '../../src/features/contests/entry.js';
import { contestStorageFor } from '../../src/features/contests/storage.js';
import { ServerRefusal } from '../../src/online/api.js';
import { fakeStorage } from '../session/storage.ts';

const SERVER = 'https://scores.example';

test('format 1 opens whole', () => {
  const fixture = JSON.parse(readFileSync('test/fixtures/storage-v1-contest.json', 'utf8'));
  Object.assign(fakeStorage().storage, fixture);
  expect(contestStorageFor('arkapong', SERVER, 'cup').read()).toEqual(
    JSON.parse(Object.values(fixture)[0]),
  );
});

/** The server gives these answers in turn. */
function entryWith(...answers) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const storage = contestStorageFor(fakeStorage().storageKey, SERVER, 'cup');
  const read = vi.fn(async () =>
    answers[0] instanceof Error ? Promise.reject(answers.shift()) : answers.shift(),
  );
  const sender = { api: { read }, storage, renewToken: async () => 'fresh' };
  const entry = new Entry(sender, { ticket: 'ticket', entrant: 'ada', bearer: 'stale' });
  return {
    entry,
    storage,
    sent: () => read.mock.calls.map(([, , { body, token }]) => [body.replay, token]),
  };
}

const refusal = (code) => new ServerRefusal(code, code, 0);

test('while the server is away the latest replay waits in storage, and only that is sent again', async () => {
  const { entry, storage, sent } = entryWith(new Error('Down'), refusal('unavailable'), {
    score: 20,
  });
  for (const replay of ['short', 'longer']) {
    entry.send(replay);
    await vi.advanceTimersByTimeAsync(0);
  }
  expect([entry.store.getState().stage, storage.read().unsent.replay]).toEqual([
    'delayed',
    'longer',
  ]);
  await vi.runAllTimersAsync();
  expect(sent().map(([replay]) => replay)).toEqual(['short', 'longer', 'longer']);
  expect([entry.store.getState().stage, storage.read().unsent]).toEqual(['sent', undefined]);
});

test('an expired token is renewed at once', async () => {
  const { entry, sent } = entryWith(refusal('token-expired'), { score: 20 });
  entry.send('game');
  await vi.advanceTimersByTimeAsync(0);
  expect(sent()).toEqual([
    ['game', 'stale'],
    ['game', 'fresh'],
  ]);
});

test('after a refusal the earlier score stands, and nothing more is sent', async () => {
  const { entry, sent } = entryWith({ score: 20 }, refusal('too-late'));
  for (const replay of ['short', 'longer', 'longest']) {
    entry.send(replay);
    await vi.runAllTimersAsync();
  }
  expect(entry.store.getState()).toEqual({
    stage: 'refused',
    code: 'too-late',
    reply: { score: 20 },
  });
  expect(sent()).toHaveLength(2);
});
