/** A level in a link: `#level=1_<game>_<its text, deflated, in base64url>`. */
import { base64urlnopad, utf8 } from '@scure/base';
import { makeLink, wordsOfLinks } from '../../game/links.js';
import { deflate, inflate } from '../../game/replay/compress.js';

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

function tryInflate(packed: Uint8Array): string | undefined {
  try {
    return utf8.encode(inflate(packed, MAX_BYTES));
  } catch {
    return undefined;
  }
}

/** How many of the bytes the deflated stream takes up: the fewest that inflate, found by bisection. */
function streamLength(bytes: Uint8Array): number {
  let [low, high] = [1, bytes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tryInflate(bytes.subarray(0, middle)) === undefined) low = middle + 1;
    else high = middle;
  }
  return high;
}

function levelIn(words: readonly string[]): LinkedLevel | undefined {
  const joined = words.join('');
  const [head, game = ''] = /^1_([a-z-]{1,40})_(?=.)/.exec(joined) ?? [];
  if (!head) return;
  const body = joined.slice(head.length);
  const bytes = base64urlnopad.decode(body.padEnd(Math.ceil(body.length / 4) * 4, 'A'));
  const text = tryInflate(bytes);
  if (text === undefined) return;

  // There is no checksum. A link that was cut short can seem to end in the words after it, but
  // hardly ever just where one of them does.
  const end = head.length + Math.ceil((streamLength(bytes) * 4) / 3);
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
