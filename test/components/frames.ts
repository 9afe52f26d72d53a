/** Animation frames that come only when a test asks, so that no test depends on a machine's speed. */
import { act } from '@testing-library/react';
import { vi } from 'vitest';

export const TICK_MS = 1000 / 60;

const requests = new Map();
let lastId = 0;
let now = 0;

export function fakeFrames() {
  requests.clear();
  now = 0;
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    requests.set(++lastId, callback);
    return lastId;
  });
  vi.stubGlobal('cancelAnimationFrame', (id) => requests.delete(id));
}

export const framesAskedFor = () => requests.size;

export function runFrames(count, frameMs = TICK_MS) {
  for (let frame = 0; frame < count; frame++) {
    now += frameMs;
    act(() => {
      for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(now);
    });
  }
}

export function runUntil(isDone, frameMs = TICK_MS) {
  for (let frame = 0; !isDone(); frame++) {
    if (frame > 3000) throw new Error(`Never came true: ${isDone}`);
    runFrames(1, frameMs);
  }
}
