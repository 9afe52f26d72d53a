import type { StoryContext } from '@storybook/react-vite';
import type { RefObject } from 'react';
import type { GameHandle } from '../src/store/session/handle.js';
import { expectCall, expectStatus } from './support.js';

/** A button for each action of a game's `ref`. */
export const RemoteControl = ({ game }: { game: RefObject<GameHandle | null> }) =>
  (['start', 'pause', 'resume', 'restart', 'quit', 'focus'] as const).map((action) => (
    <button key={action} style={{ margin: 6 }} onClick={() => game.current?.[action]()}>
      {action}()
    </button>
  ));

export async function startAndQuit({ canvas, canvasElement, args, userEvent }: StoryContext) {
  await userEvent.click(canvas.getByRole('button', { name: 'start()' }));
  await expectCall(args.onStatusChange, { status: 'playing' });
  await userEvent.click(canvas.getByRole('button', { name: 'quit()' }));
  await expectStatus(canvasElement, 'ready');
}
