import type { StoryContext } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { preset as definition } from '../../src/components/games/roll-a-ball/preset.js';
import { oneOf, range } from '../support/controls.js';
import { gameMeta } from '../support/gameMeta.js';

const meta = gameMeta(definition);

/** What the stories of Roll a Ball share. */
export const rollABallMeta = {
  ...meta,
  argTypes: { ...meta.argTypes, defaultPlayers: oneOf([1, 2, 3]), level: range(1, 12) },
};

export const showsYard =
  (players: number) =>
  ({ canvasElement }: Pick<StoryContext, 'canvasElement'>): Promise<void> =>
    waitFor(() => {
      expect(canvasElement.querySelectorAll('.akp-info .akp-seat-score')).toHaveLength(players);
      // Until it is first drawn on, a canvas is 300 by 150.
      expect(canvasElement.querySelector('canvas')?.height ?? 150).not.toBe(150);
      expect(canvasElement.querySelector('.akp-loading, .akp-error')).toBeNull();
    });
