/** A room's code, as it is made, shown and read. */
import { GAMES, type GameId } from '../../games.js';

/** With no vowels to spell a word, and none that look like another. */
export const CODE_ALPHABET = 'CFHJKLMQRWXY345679';
/** The first names the game. */
export const CODE_LENGTH = 7;
export const CODE_PATTERN = /^[CFHJKLMQRWXY345679]{7}$/;

const LINK_MARK = '#room=';
/** More than any link to a room. */
const MAX_GIVEN_LENGTH = 4000;

/** From a link, or as it was typed: in any case or width, with spaces or dashes. It may still be no code. */
export const plainCode = (given: string): string =>
  (
    given
      .slice(0, MAX_GIVEN_LENGTH)
      .normalize('NFKC')
      .split(/#room=/i)
      .at(-1) ?? ''
  )
    .replace(/%20|[\s\p{P}\p{Cf}]/gu, '')
    .toUpperCase();

/** In two groups, to read aloud. */
export const spokenCode = (code: string): string => `${code.slice(0, 3)}-${code.slice(3)}`;

export const linkToRoom = (page: string, code: string): string =>
  page.replace(/#.*/s, '') + LINK_MARK + code;

export const gameOfRoom = (given: string): GameId | undefined =>
  GAMES.find(({ roomLetter }) => roomLetter === plainCode(given)[0])?.id;
