/** Finds our links (replay, level, room) in text that a chat app, a mail program or a person has passed on. */

const KINDS = ['replay', 'level', 'room'] as const;

export type LinkKind = (typeof KINDS)[number];

export interface Link {
  readonly kind: LinkKind;
  /**
   * What follows the marker, split at white space. A break may be a wrapped line or the start of a
   * sentence, so each kind's own format decides how many of the words belong to it.
   */
  readonly words: readonly string[];
}

/** Room for the longest replay with as much white space again. */
const MAX_LENGTH = 4_000_000;
/** A Markdown link has two, of which the first may be cut short. */
const MAX_LINKS = 4;

/** Each redirect that wraps a link encodes its `%` once more. */
const NESTED_PERCENT = /%(?:25){1,4}(?=[\da-f]{2})/gi;
/** ASCII, and the blocks with invisible marks. All that it matches is valid UTF-8. */
const PERCENT_ESCAPE = /%[0-7][\da-f]|%c2%[89ab][\da-f]|%e[23f](?:%[89ab][\da-f]){2}/gi;
const INVISIBLE_OR_MARKDOWN_ESCAPE = /\p{Cf}|\\(?=[_#=-])/gu;
/** White space, and the marks that quote a mail. */
const BREAK = '[\\s>]';

const MARKER = ['#', `(${KINDS.map((kind) => [...kind].join(`${BREAK}*`)).join('|')})`, '='];
/** A replay's text is also passed on with no link around it. */
const LINK = new RegExp(`(?:${MARKER.join(`${BREAK}*`)}|(?=akp\\d{1,6}_))([\\w\\s>-]*)`, 'gi');
const BREAKS = new RegExp(`${BREAK}+`, 'g');

/** Every link in the text, whole or not, in linear time. */
export function findLinks(given: string): Link[] {
  const text = given
    .slice(0, MAX_LENGTH)
    .replace(NESTED_PERCENT, '%')
    .replace(PERCENT_ESCAPE, decodeURIComponent)
    .replace(INVISIBLE_OR_MARKDOWN_ESCAPE, '');
  const links: Link[] = [];
  for (const [, name = 'replay', rest = ''] of text.matchAll(LINK)) {
    const kind = name.replace(BREAKS, '').toLowerCase() as LinkKind;
    if (links.push({ kind, words: rest.split(BREAKS).filter(Boolean) }) === MAX_LINKS) break;
  }
  return links;
}

/** The words of each link of one kind. */
export const wordsOfLinks = (given: string, wanted: LinkKind): Link['words'][] =>
  findLinks(given).flatMap(({ kind, words }) => (kind === wanted ? [words] : []));

/** What the text's first link leads to, even if that link is damaged. */
export const kindOfLink = (given: string): LinkKind | undefined => findLinks(given)[0]?.kind;

/** The content comes after the `#`, so no server sees it. */
export const makeLink = (page: string, kind: LinkKind, content: string): string =>
  `${page.replace(/#.*/s, '')}#${kind}=${content}`;
