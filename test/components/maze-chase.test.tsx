import { render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { readLayout } from '../../src/game/maze-chase/layout.js';
import { MazeChase } from '../../src/maze-chase.js';

vi.mock('../../src/game/maze-chase/layout.js', { spy: true });

test('a host’s render reads the maze again only if it has changed', () => {
  const { container, rerender } = render(<MazeChase />);
  rerender(<MazeChase />);
  readLayout.mockClear();
  for (const theme of ['light', 'dark']) rerender(<MazeChase theme={theme} />);
  expect(readLayout).not.toHaveBeenCalled();
  rerender(<MazeChase maze="#P.#" />);
  expect(container.querySelector('[role=alert]')).toHaveTextContent('there are no chasers');
});
