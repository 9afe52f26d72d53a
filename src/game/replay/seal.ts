/** A replay's text around its body, which can be checked without unpacking. See docs/reference/storage.md. */
import { hashOf } from '../core/random.js';
import { damaged, MAX_TEXT_LENGTH, newer, tooLong } from './replay.js';

const FORMAT_VERSION = 1;
const CHECKSUM_LENGTH = 7;
/** The longest text that is accepted, white space included. */
export const MAX_GIVEN_LENGTH = 2 * MAX_TEXT_LENGTH;

export interface Envelope {
  readonly game: string;
  readonly rules: number;
  readonly isDeflated: boolean;
  /** In base64url. */
  readonly body: string;
}

const checksumOf = (text: string): string =>
  hashOf(text).toString(36).padStart(CHECKSUM_LENGTH, '0');

function checkSize(text: string): string {
  if (text.length > MAX_TEXT_LENGTH) throw tooLong('2 MB of text');
  return text;
}

export function seal({ game, rules, isDeflated, body }: Envelope): string {
  const text = `akp${FORMAT_VERSION}_${game}_${rules}_${isDeflated ? 'z' : 'p'}${body}`;
  return checkSize(text + checksumOf(text));
}

/** Takes the text exactly as `seal` wrote it. */
export function unsealExact(text: string): Envelope {
  checkSize(text);
  const version = Number(/^akp(\d{1,6})_/.exec(text)?.[1]);
  if (!version) throw damaged('it does not begin as a replay does.');
  if (version > FORMAT_VERSION) throw newer();

  const sealed = text.slice(0, -CHECKSUM_LENGTH);
  const [head, game = '', rules, method] =
    /^akp1_([a-z\d-]{1,40})_(\d{1,6})_([pz])/.exec(sealed) ?? [];
  if (!head || sealed + checksumOf(sealed) !== text) {
    throw damaged('part of it is missing or has been changed.');
  }
  return {
    game,
    rules: Number(rules),
    isDeflated: method === 'z',
    body: sealed.slice(head.length),
  };
}

/** The envelope of a replay's exact text, or undefined if the text is not valid. */
export function peek(text: string): Envelope | undefined {
  try {
    return unsealExact(text);
  } catch {
    return undefined;
  }
}
