import type { StoryContext } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import type { Status } from '../../src/index.js';

type Play = (context: Pick<StoryContext, 'canvas' | 'canvasElement'>) => Promise<void>;
type Text = string | RegExp;

export const rootIn = (element: HTMLElement): HTMLElement =>
  element.querySelector('[data-game]') as HTMLElement;

export const expectStatus = (element: HTMLElement, status: Status): Promise<void> =>
  waitFor(() => expect(rootIn(element)).toHaveAttribute('data-status', status));

export const expectCall = (callback: unknown, detail: object): Promise<void> =>
  waitFor(() => expect(callback).toHaveBeenCalledWith(expect.objectContaining(detail)));

/** Without its styles, a game is far taller than the box that its element reserves. */
export const expectWidgetToFit = (element: HTMLElement): Promise<void> =>
  waitFor(() => {
    const widget = element.querySelector('arkapong-game');
    const arena = widget?.shadowRoot?.querySelector('canvas')?.getBoundingClientRect();
    return expect(arena?.bottom).toBeLessThanOrEqual(widget?.getBoundingClientRect().bottom ?? 0);
  });

export const hasStatus =
  (status: Status): Play =>
  ({ canvasElement }) =>
    expectStatus(canvasElement, status);

export const showsText =
  (text: Text): Play =>
  ({ canvas }) =>
    waitFor(() => expect(canvas.getAllByText(text)[0]).toBeVisible());

export const showsButton =
  (name: Text): Play =>
  ({ canvas }) =>
    waitFor(() => expect(canvas.getByRole('button', { name })).toBeVisible());

export const showsDialog =
  (name: Text, text: Text = /./): Play =>
  ({ canvas }) =>
    waitFor(() => expect(canvas.getByRole('dialog', { name })).toHaveTextContent(text));

export const showsAlert =
  (text: Text): Play =>
  ({ canvas }) =>
    waitFor(() => expect(canvas.getByRole('alert')).toHaveTextContent(text));

/** For an example with a button for each of its ref's members. It ends paused, to show that they work. */
export async function startsAndPauses(
  context: Pick<StoryContext, 'canvas' | 'canvasElement' | 'userEvent'>,
): Promise<void> {
  const { canvas, canvasElement, userEvent } = context;
  const steps = [
    ['start', 'playing'],
    ['quit', 'ready'],
    ['start', 'playing'],
    ['pause', 'paused'],
  ] as const;
  for (const [member, status] of steps) {
    await userEvent.click(canvas.getByRole('button', { name: `${member}()` }));
    await expectStatus(canvasElement, status);
  }
}
