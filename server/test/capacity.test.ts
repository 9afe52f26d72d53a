import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createCapacity } from '../src/rooms/capacity.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

function play(capacity, seconds, latePercent) {
  for (let beat = 0; beat < seconds * 100; beat++) {
    capacity.countTicks(2, beat % 100 < latePercent);
    vi.advanceTimersByTime(10);
  }
}

const limitOf = (capacity) => [...Array(2000).keys()].find(capacity.isFull);

test('takes 300 rooms while matches run on time, and 25 while they run late', () => {
  const capacity = createCapacity(undefined);
  expect(limitOf(capacity)).toBe(300);
  play(capacity, 10, 9);
  expect(limitOf(capacity)).toBe(300);
  play(capacity, 5, 12);
  expect(limitOf(capacity)).toBe(25);
  vi.advanceTimersByTime(5000);
  expect(limitOf(capacity)).toBe(300);
});

test.each([0, 1000])('MAX_ROOMS of %i is the only limit', (maxRooms) => {
  const capacity = createCapacity(maxRooms);
  play(capacity, 5, 100);
  expect(limitOf(capacity)).toBe(maxRooms);
});
