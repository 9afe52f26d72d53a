/** The keys under which data is stored on the player's device. Described in docs/reference/storage.md. */

/** A new format gets new keys, so that no release ever writes over a later one's data. */
const FORMAT_VERSION = 1;

export type DocumentName =
  | 'scores'
  | 'settings'
  | 'modes'
  | 'finished'
  | `replay:${string}`
  | `save:${string}`
  | `draft:${string}`
  | `seat:${string}`
  | `online:${string}`
  | `contest:${string}`
  | `gallery:${string}`;

export const keyOf = (prefix: string, name: DocumentName): string =>
  `${prefix}:v${FORMAT_VERSION}:${name}`;

/**
 * Whether a key is one of the games', in any version of the format. A server's secret is not among
 * them: it must not go before the player has been offered its use.
 */
export const isKeyOf = (prefix: string, key: string): boolean =>
  key.startsWith(prefix) &&
  /^:v\d+:(scores|settings|modes|finished|(replay|save|draft):.*)$/.test(key.slice(prefix.length));
