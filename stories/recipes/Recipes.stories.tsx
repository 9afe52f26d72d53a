import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { example, htmlExample } from '../code/writers.js';
import { expectStatus, expectWidgetToFit } from '../support/expectations.js';
import BotRecipe from './Bot.js';
import botCode from './Bot.tsx?raw';
import DisplayRecipe from './Display.js';
import displayCode from './Display.tsx?raw';
import notFoundCode from './not-found.html?raw';

/** Whole examples. The code under each is all that it takes, and can be pasted as it is. */
export default {
  title: 'Recipes',
  parameters: { controls: { disable: true } },
} satisfies Meta;

/** One tag, with no menus and nothing stored. */
export const NotFoundPage: StoryObj = {
  ...htmlExample(notFoundCode),
  async play({ canvasElement }) {
    const element = canvasElement.querySelector('arkapong-game');
    await waitFor(() => expect(element?.getState()).toHaveProperty('dotsLeft'), {
      timeout: 20_000,
    });
    await expectWidgetToFit(canvasElement);
  },
};

/** The site's own figures around the arena, and achievements from the game's events. */
export const OwnDisplay: StoryObj = {
  ...example(DisplayRecipe, displayCode),
  async play({ canvas }) {
    await expect(canvas.getByText(/^Level 1 · 0 points · \d+ to go$/)).toBeVisible();
  },
};

/** A function plays, one game after another. It needs no focus. */
export const Bot: StoryObj = {
  ...example(BotRecipe, botCode),
  play: ({ canvasElement }) => expectStatus(canvasElement, 'playing'),
};
