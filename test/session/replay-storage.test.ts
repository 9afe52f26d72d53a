import { expect, test, vi } from 'vitest';
import { createSaveSlots } from '../../src/features/saves/saveSlots.js';
import { fakeStorage } from './storage.ts';

const row = (id, score, table = 'arkapong/normal') => ({
  id,
  table,
  score,
  tiebreak: 0,
  notes: [],
  at: Date.now(),
});
const replaysIn = (names) => names().filter((name) => name.startsWith('replay:'));
const SAVE = { id: 's', replay: 'x', variant: '', seats: [], hasInput: true, score: 1, ticks: 1 };

test('a replay lasts for the visit, is stored with a yes, and goes with its row', () => {
  const { profile, names } = fakeStorage();
  profile.enter(row('first', 1), 'text');
  expect([profile.replayOf('first'), names()]).toEqual(['text', []]);
  profile.keepScores(true);
  expect(names()).toEqual(['replay:first', 'scores']);
  for (let score = 2; score <= 11; score++) profile.enter(row(`r${score}`, score), 'text');
  expect([profile.replayOf('first'), replaysIn(names).length]).toEqual([undefined, 10]);
});

test('replays keep to their room, and the best of each table stay', () => {
  const { profile, names } = fakeStorage();
  profile.keepScores(true);
  profile.enter(row('other', 1, 'maze-chase/easy'), 'x'.repeat(200_000));
  for (const score of [2, 3, 1]) profile.enter(row(`r${score}`, score), 'x'.repeat(200_000));
  expect(replaysIn(names)).toEqual(['replay:other', 'replay:r3']);
  expect(profile.store.getState().rows).toHaveLength(4);
});

test('when storage is full a replay gives way to a score or a setting, and raises no alarm', () => {
  const { profile, preferences, names, fill } = fakeStorage();
  profile.keepScores(true);
  for (const id of ['a', 'b']) profile.enter(row(id, 1), 'x'.repeat(5000));
  fill(10);
  preferences.set({ theme: 'light' });
  expect(names()).toEqual(['replay:b', 'scores', 'settings']);
  profile.enter(row('c', 2), 'x'.repeat(100));
  expect([replaysIn(names), profile.replayOf('c')?.length]).toEqual([['replay:b'], 100]);
  expect(profile.store.getState()).toMatchObject({ hasStorageError: false, rows: { length: 3 } });
});

test('the rows of new tables, and awards, stay out of the first format’s key', () => {
  const { profile, storage, storageKey } = fakeStorage();
  profile.keepScores(true);
  const before = storage[`${storageKey}:v1:scores`];
  profile.enter(row('a', 5, 'arkapong:survival/normal'));
  profile.award(['star']);
  expect(storage[`${storageKey}:v1:scores`]).toBe(before);
  expect(JSON.parse(storage[`${storageKey}:v1:modes`])).toMatchObject({
    rows: [{ id: 'a' }],
    awards: ['star'],
  });
});

test('awards merge with another tab’s, even when the two writes cross', () => {
  const { profile, storage, storageKey } = fakeStorage();
  const key = `${storageKey}:v1:modes`;
  profile.watch();
  profile.keepScores(true);
  profile.award(['ours']);
  storage[key] = JSON.stringify({ rows: [], awards: ['theirs'] });
  window.dispatchEvent(Object.assign(new Event('storage'), { key, newValue: storage[key] }));
  expect(JSON.parse(storage[key]).awards).toEqual(['theirs', 'ours']);
});

test('modes that cannot be read are left alone, and cost no classic score', () => {
  const { profile, storage, storageKey } = fakeStorage();
  storage[`${storageKey}:v1:modes`] = '[';
  profile.keepScores(true);
  profile.award(['star']);
  profile.enter(row('a', 5));
  expect(storage[`${storageKey}:v1:modes`]).toBe('[');
  expect(storage[`${storageKey}:v1:scores`]).toContain('"id":"a"');
  expect(profile.store.getState()).toMatchObject({ hasStorageError: true, awards: ['star'] });
});

test('a daily table is kept for a week', () => {
  const { profile } = fakeStorage();
  profile.keepScores(true);
  profile.enter(row('old', 1, 'maze-chase:daily/normal/a'));
  vi.setSystemTime(Date.now() + 8 * 24 * 3600 * 1000);
  profile.enter(row('new', 1, 'maze-chase:daily/normal/b'));
  vi.useRealTimers();
  expect(profile.store.getState().rows).toMatchObject([{ id: 'new' }]);
});

test.each([
  ['A withdrawn yes', (profile) => profile.keepScores(false), ['settings'], 'text'],
  ['Erase', (profile) => profile.erase(), [], undefined],
])('%s covers everything', (_, remove, left, replay) => {
  const { profile, preferences, storageKey, names } = fakeStorage();
  const slots = createSaveSlots(storageKey, profile.refresh);
  profile.keepScores(true);
  preferences.set({ muted: true });
  profile.enter(row('a', 5, 'arkapong:survival/normal'), 'text');
  slots.write('slot', SAVE);
  slots.finish('other slot', 'another');
  expect(names()).toEqual(['finished', 'modes', 'replay:a', 'save:slot', 'scores', 'settings']);
  remove(profile);
  expect([names(), profile.replayOf('a'), profile.hasConsent()]).toEqual([left, replay, false]);
});
