/** A room's code, as it is made, shown and read. */
import { makeLink, wordsOfLinks } from '../game/links.js';
import { GAMES, type GameId } from '../games.js';

/** With no vowels to spell a word, and none that look like another. */
export const CODE_ALPHABET = 'CFHJKLMQRWXY345679';
/** The first character identifies the game. */
export const CODE_LENGTH = 7;
export const CODE_PATTERN = /^[CFHJKLMQRWXY345679]{7}$/;

/** Longer than any link to a room. */
const MAX_GIVEN_LENGTH = 4000;

/** The first run of whole words, from `start`, that is as long as a code. */
function joinCode(words: readonly string[], start = 0): string {
  let code = '';
  for (const word of words.slice(start, start + CODE_LENGTH))
    if (code.length < CODE_LENGTH) code += word;
  return code;
}

const wordsOf = (text: string): string[] =>
  text
    .toUpperCase()
    .split(/%20|[\s\p{P}\p{S}\p{Cf}]/u)
    .filter(Boolean);

/** From a link or a sentence, or as it was typed: in any case or width, with spaces or dashes. The result may still be invalid. */
export function plainCode(given: string): string {
  const text = given
    .slice(0, MAX_GIVEN_LENGTH)
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-');
  const linked = wordsOfLinks(text, 'room').map((words) => joinCode(wordsOf(words.join(' '))));
  const words = wordsOf(text);
  const candidates = linked.length > 0 ? linked : words.map((_, at) => joinCode(words, at));
  return candidates.find((code) => CODE_PATTERN.test(code)) ?? linked[0] ?? words.join('');
}

/** In two groups, to read aloud. */
export const spokenCode = (code: string): string => `${code.slice(0, 3)}-${code.slice(3)}`;

export const linkToRoom = (page: string, code: string): string => makeLink(page, 'room', code);

export const gameOfRoom = (given: string): GameId | undefined =>
  GAMES.find(({ roomLetter }) => roomLetter === plainCode(given)[0])?.id;
