/** A level in a link: `#level=1_<game>_<its text, deflated, in base64url>`. */
import { base64urlnopad, utf8 } from '@scure/base';
import { makeLink, wordsOfLinks } from '../../game/links.js';
import { deflate } from '../../game/replay/compress.js';
import { inflate } from '../../game/replay/inflate.js';

/** Room for the longest text in any alphabet. */
const MAX_BYTES = 800_000;

interface LinkedLevel {
  readonly game: string;
  readonly text: string;
}

export const hasLevel = (link: string | undefined): link is string =>
  typeof link === 'string' && wordsOfLinks(link, 'level').length > 0;

export const linkToLevel = (page: string, game: string, text: string): string =>
  makeLink(page, 'level', `1_${game}_${base64urlnopad.encode(deflate(utf8.decode(text)))}`);

/** The text, and how many of the bytes its deflated stream takes up. */
function tryInflate(packed: Uint8Array): { text: string; streamLength: number } | undefined {
  try {
    const { bytes, streamLength } = inflate(packed, MAX_BYTES);
    return { text: utf8.encode(bytes), streamLength };
  } catch {
    return undefined;
  }
}

function levelIn(words: readonly string[]): LinkedLevel | undefined {
  const joined = words.join('');
  const [head, game = ''] = /^1_([a-z-]{1,40})_(?=.)/.exec(joined) ?? [];
  if (!head) return;
  const body = joined.slice(head.length);
  const bytes = base64urlnopad.decode(body.padEnd(Math.ceil(body.length / 4) * 4, 'A'));
  const inflated = tryInflate(bytes);
  if (!inflated) return;
  const { text, streamLength } = inflated;

  // There is no checksum. A truncated link followed by other words can still inflate, but its
  // stream hardly ever ends exactly at the end of a word.
  const end = head.length + Math.ceil((streamLength * 4) / 3);
  let wordEnd = 0;
  for (const word of words) if (wordEnd < end) wordEnd += word.length;
  const isWhole = wordEnd >= end && /^[_-]{0,3}$/.test(joined.slice(end, wordEnd));
  return isWhole ? { game, text } : undefined;
}

/** Undefined for a link that is damaged, past the limits, or from a later release. */
export function readLink(link: string): LinkedLevel | undefined {
  if (link.length > MAX_BYTES) return;
  return wordsOfLinks(link, 'level').map(levelIn).find(Boolean);
}
