import type { StoryObj as AnyStory, Args } from '@storybook/react-vite';

export type Story = AnyStory<Args>;

/** One story out of several. Their presses follow one another, and so do their play functions. */
export function combine(...stories: Story[]): Story {
  const presses = stories.flatMap(({ parameters }) => parameters?.presses ?? []);
  return {
    ...Object.assign({}, ...stories),
    args: Object.assign({}, ...stories.map(({ args }) => args)),
    parameters: Object.assign({}, ...stories.map(({ parameters }) => parameters), { presses }),
    async play(context) {
      for (const { play } of stories) await play?.(context);
    },
  };
}

export const pressing = (...presses: string[]): Story => ({ parameters: { presses } });

/** For a story that is not written where it is exported, and so cannot have a doc comment. */
export const about = (story: string): Story => ({
  parameters: { docs: { description: { story } } },
});
