import { render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import { MazeChase } from '../../src/maze-chase.js';

test('under StrictMode, the focus lasts while a mode is fetched', async () => {
  render(<MazeChase mode="practice" autoFocus />, { wrapper: StrictMode });
  await screen.findByRole('button', { name: 'Levels' }, { timeout: 20_000 });
  await expect.poll(() => document.activeElement.textContent).toBe('New game');
});
