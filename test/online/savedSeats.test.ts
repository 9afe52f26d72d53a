import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { savedSeatsOf } from '../../src/features/rooms/savedSeats.js';
import { fakeStorage } from '../session/storage.ts';

const server = 'https://scores.example.com';
const seat = { game: 'arkapong', code: 'K7FHJ39', token: 'secret' };
const heard = { match: 2, tick: 415, isOver: false };

test('a seat stored in format 1 opens for its own server, and is removed once it has expired', () => {
  const { storage } = fakeStorage();
  Object.assign(storage, JSON.parse(readFileSync('test/fixtures/storage-v1-seat.json', 'utf8')));
  const listFor = (server) => savedSeatsOf({ storageKey: 'arkapong', server }).list();
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2031-04-09T23:59Z');
  const token = '3f0c9a52-7d1e-4b86-a4c7-5e2d8b91f630';
  expect(listFor(server)).toMatchObject([{ ...seat, id: 'Xb3_k9QzA', token, heard }]);
  expect(listFor('https://other.example')).toEqual([]);
  vi.setSystemTime('2031-04-10T00:01Z');
  expect(listFor(server)).toEqual([]);
  expect(Object.keys(storage)).toEqual([]);
});

test('Erase removes a seat for good, and no longer keeping scores does not', () => {
  const { storageKey, profile, names } = fakeStorage();
  const seats = savedSeatsOf({ storageKey, server });
  seats.add('one', seat);
  profile.keepScores(true);
  profile.keepScores(false);
  expect(names()).toEqual(['seat:one']);
  profile.erase();
  seats.noteHeard('one', heard);
  expect([names(), seats.list()]).toEqual([[], []]);
});

test.each([
  ['no storage key', 1000, { storageKey: null }],
  ['full storage', 0, {}],
])('with %s a seat is kept in memory', (_, quota, props) => {
  const { storageKey, names } = fakeStorage(quota);
  const seats = savedSeatsOf({ storageKey, server, ...props });
  seats.add('one', seat);
  expect([names(), seats.list()]).toMatchObject([[], [seat]]);
  seats.remove('one');
  expect(seats.list()).toEqual([]);
});
