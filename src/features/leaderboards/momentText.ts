/** A date and a time on the player's clock. `tag` is their language. */
export const momentText = (at: number, tag: string | undefined): string =>
  new Date(at).toLocaleString(tag, { dateStyle: 'medium', timeStyle: 'short' });
