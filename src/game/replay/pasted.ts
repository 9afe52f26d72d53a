/** A replay as people pass it on: in a link, in a sentence, or broken into lines. */
import { makeLink, wordsOfLinks } from '../links.js';
import { damaged } from './replay.js';
import { MAX_GIVEN_LENGTH, peek, unsealExact, type Envelope } from './seal.js';

/** A 32-bit checksum in base 36, and then any underscores of Markdown's emphasis. */
const ENDING = /([01][\da-z]{6})([_-]{0,3})$/;
const ENDING_LENGTH = 10;
/** Each try reads the whole text. About one wrapped line in 1,000 ends like a checksum by chance. */
const MAX_TRIES = 8;

/** Joins words from the first until they form a replay with a valid checksum. */
function wholeReplayIn(words: readonly string[]): string | undefined {
  const joined = words.join('');
  const ends: number[] = [];
  let end = 0;
  for (const word of words) {
    end += word.length;
    const ending = ENDING.exec(joined.slice(Math.max(0, end - ENDING_LENGTH), end));
    if (ending) ends.push(end - (ending[2]?.length ?? 0));
  }
  return ends
    .slice(-MAX_TRIES)
    .map((length) => joined.slice(0, length))
    .find(peek);
}

/** Extracts a replay's exact text. If `given` has no whole replay, returns the remains for `unseal` to refuse. */
export function plainText(given: string): string {
  if (given.length > MAX_GIVEN_LENGTH || peek(given)) return given;
  const found = wordsOfLinks(given, 'replay');
  // A break may fall inside the first few letters, by which a bare replay is found.
  const candidates = found.length > 0 ? found : [given.split(/[\s\p{Cf}]+/u)];
  for (const words of candidates) {
    const whole = wholeReplayIn(words);
    if (whole) return whole;
  }
  return candidates[0]?.join('') ?? '';
}

export function unseal(given: unknown): Envelope {
  if (typeof given !== 'string') throw damaged('it is not text.');
  return unsealExact(plainText(given));
}

/** The game of a whole replay, however it was passed on. */
export const gameInReplay = (given: string): string | undefined => peek(plainText(given))?.game;

/** A link to a page that opens replays. */
export const linkTo = (page: string, replay: string): string => makeLink(page, 'replay', replay);
