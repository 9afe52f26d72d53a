import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { PRESET } from '../../src/components/games/preset.js';
import { fetchDevices } from '../../src/components/root/withDevices.js';
import { profileFor } from '../../src/features/scores/profile.js';
import { fetchRest } from '../../src/store/features/install.js';
import '../../src/style.css';
import { fakeFrames } from './frames.js';

// So that a test need not wait for them. The browser tests cover their late arrival.
await Promise.all([fetchRest(PRESET), fetchDevices()]);

beforeEach(() => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  fakeFrames();
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  // A profile outlives its games, and holds what was never stored.
  for (const storageKey of ['arkapong', null]) profileFor(storageKey).erase();
});
