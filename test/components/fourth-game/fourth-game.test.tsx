import { render, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { Game } from '../../../src/components/root/Game.js';
import { scores } from '../../../src/features/scores/feature.js';
import { framesAskedFor, runFrames, runUntil } from '../frames.ts';
import { RAINDROP } from './definition.tsx';
import { DROP_TICKS } from './rules.ts';

const press = (name) => userEvent.click(screen.getByRole('button', { name }));

test('a game that the shared code has never heard of gets every screen', async () => {
  const [ref, onGameOver] = [createRef(), vi.fn()];
  const { container } = render(
    <Game
      game={RAINDROP}
      features={[scores]}
      seed={1}
      storageKey="raindrop"
      onGameOver={onGameOver}
      ref={ref}
    />,
  );
  await press('Help');
  expect(await screen.findByText('Stand under it.', {}, { timeout: 20_000 })).toBeVisible();
  await press('Back');
  await press('New game');
  await waitFor(() => expect(framesAskedFor()).toBe(1));

  await userEvent.keyboard('{ArrowRight}');
  runFrames(DROP_TICKS + 1);
  expect(ref.current.getState().score).toBe(1);
  await waitFor(() => {
    const canvas = container.querySelector('canvas');
    const pixel = canvas
      .getContext('2d')
      .getImageData((canvas.width * 8) / 12, (canvas.height * 7) / 8, 1, 1);
    expect([...pixel.data]).toEqual([61, 242, 220, 255]);
  });

  runUntil(() => ref.current.getState().over);
  const { score } = ref.current.getState();
  expect(onGameOver).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ game: 'raindrop', score }),
  );
  const table = screen.getByRole('list', { name: 'High scores' });
  expect(within(table).getByRole('listitem')).toHaveTextContent(`Anonymous${score}`);
});
