import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { optionsWhere } from '../../src/game/arkapong/options.js';
import { Arkapong, type Theme } from '../../src/index.js';
import { expectStatus, rootIn } from '../support/expectations.js';
import { arkapongMeta } from './meta.js';

/** Every game has these five. Styling shows how to go further. */
export default {
  ...arkapongMeta,
  title: 'Arkapong/Themes',
  component: Arkapong,
  args: { defaultOptions: optionsWhere((name) => name !== 'shrinkBlock') },
  parameters: { ...arkapongMeta.parameters, scene: { ticks: 300 } },
} satisfies Meta;

const themed = (theme: Theme): StoryObj<typeof Arkapong> => ({
  args: { theme },
  async play({ canvasElement }) {
    await expectStatus(canvasElement, 'playing');
    await expect(rootIn(canvasElement)).toHaveAttribute('data-akp-theme', theme);
  },
});

export const Dark = themed('dark');

export const Light = themed('light');

/** Light or dark, as the player's system prefers. */
export const Auto = themed('auto');

/** Characters snapped to their cells, rendered by React. */
export const Terminal = themed('terminal');

export const Contrast = themed('contrast');
