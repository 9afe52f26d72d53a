import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, vi } from 'vitest';
import { profileFor } from '../../src/store/profile/profile.js';
import '../../src/style.css';
import { fakeFrames } from './frames.js';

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
