import type { StoryContext } from '@storybook/react-vite';

/** Each story has scores and settings of its own, even among others on a docs page. */
export const storageKeyOf = ({ id, args }: Pick<StoryContext, 'id' | 'args'>): string | null =>
  args.storageKey === undefined ? id : args.storageKey;
