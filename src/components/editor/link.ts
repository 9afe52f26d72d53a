/** A level in a link: `#level=1_<game>_<its text, deflated, in base64url>`. */
import { base64urlnopad, utf8 } from '@scure/base';
import { deflate, inflate } from '../../game/replay/compress.js';

/** Room for the longest text in any alphabet. */
const MAX_BYTES = 800_000;

export const hasLevel = (link: string | undefined): link is string => !!link?.includes('#level=');

export const linkToLevel = (page: string, game: string, text: string): string =>
  `${page.replace(/#.*/s, '')}#level=1_${game}_${base64urlnopad.encode(deflate(utf8.decode(text)))}`;

/** Undefined for a link that is damaged, past the limits, or from a later release. */
export function readLink(link: string): { game: string; text: string } | undefined {
  if (link.length > MAX_BYTES) return;
  const [, game = '', body = ''] =
    /#level=1_([a-z-]+)_([\w-]+)$/.exec(link.replace(/\s/g, '')) ?? [];
  try {
    return body
      ? { game, text: utf8.encode(inflate(base64urlnopad.decode(body), MAX_BYTES)) }
      : undefined;
  } catch {
    return undefined;
  }
}
