import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, spyOn, waitFor } from 'storybook/test';
import '../../src/widget/arkapong.js';
import { expectStatus } from '../support.js';
import BotRecipe from './Bot.js';
import botCode from './Bot.tsx?raw';
import ContestRecipe from './Contest.js';
import contestCode from './Contest.tsx?raw';
import { POST } from './contestRoute.js';
import DisplayRecipe from './Display.js';
import displayCode from './Display.tsx?raw';
import notFoundCode from './not-found.html?raw';

/** Whole examples. The code under each is all that it takes, and can be pasted as it is. */
export default {
  title: 'Recipes',
  tags: ['autodocs'],
  parameters: { controls: { disable: true } },
} satisfies Meta;

const showing = (code: string, language = 'tsx') => ({ docs: { source: { code, language } } });

/** Locked rules, a logo, and the site's own table. Its back end runs in this page, and checks each replay. */
export const BrandedContest: StoryObj = {
  render: () => <ContestRecipe />,
  parameters: showing(contestCode),
  beforeEach() {
    const realFetch = window.fetch;
    const spy = spyOn(window, 'fetch').mockImplementation((address, init) =>
      address === '/api/contest' ? POST(new Request(address, init)) : realFetch(address, init),
    );
    return () => spy.mockRestore();
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { name: 'The Lemonade Cup' })).toBeVisible();
  },
};

/** One tag, with no menus and nothing stored. */
export const NotFoundPage: StoryObj = {
  render: () => <div dangerouslySetInnerHTML={{ __html: notFoundCode }} />,
  parameters: showing(notFoundCode, 'html'),
  async play({ canvasElement }) {
    const element = canvasElement.querySelector('arkapong-game');
    await waitFor(() => expect(element?.getState()).toHaveProperty('dotsLeft'), {
      timeout: 20_000,
    });
  },
};

/** The site's own figures around the arena, and achievements from the game's events. */
export const OwnDisplay: StoryObj = {
  render: () => <DisplayRecipe />,
  parameters: showing(displayCode),
  async play({ canvas }) {
    await expect(canvas.getByText(/^Level 1 · 0 points · \d+ to go$/)).toBeVisible();
  },
};

/** A function plays, one game after another. It needs no focus. */
export const Bot: StoryObj = {
  render: () => <BotRecipe />,
  parameters: showing(botCode),
  play: ({ canvasElement }) => expectStatus(canvasElement, 'playing'),
};
