import type { Args, Parameters } from '@storybook/react-vite';

/** What a story's `code` parameter holds: it writes the story as a site would. */
export type CodeWriter = (args: Args, parameters: Parameters) => string;

interface ShownStory {
  id: string;
  args: Args;
  parameters: Parameters;
}

/** A story's code, unformatted. The storage key that keeps stories apart is left out. */
export function codeOf({ id, args, parameters }: ShownStory): string {
  const storageKey = args.storageKey === id ? undefined : args.storageKey;
  return (parameters.code as CodeWriter)({ ...args, storageKey }, parameters);
}

/** For "Show code", in place of what Storybook makes of a story's helpers. */
export async function shownCode(_rendered: string, story: ShownStory): Promise<string> {
  if (story.parameters.docs.source.language !== 'tsx') return codeOf(story);
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return format(codeOf(story), { parser: 'babel-ts', plugins, singleQuote: true, printWidth: 90 });
}
