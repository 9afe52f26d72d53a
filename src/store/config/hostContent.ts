/** Checks on what a site puts into a game: its addresses, images, table and slots. */
import {
  checkEntries,
  checkFields,
  checkNumber,
  checkText,
  refuse,
} from '../../game/core/check.js';
import { SPRITES, type ScoreRow, type Sprites } from '../types.js';

export const SLOTS = ['title', 'gameOver'] as const;

const MAX_ROWS = 100;
const MAX_NAME_LENGTH = 100;
/** Room for an image in a `data:` address. */
const MAX_ADDRESS_LENGTH = 500_000;

/** A path will do: it is taken from the host's page when it is used. */
function isAddress(text: string, scheme: RegExp): boolean {
  const base = 'https://host.invalid';
  return URL.canParse(text, base) && scheme.test(new URL(text, base).href);
}

export function checkShareUrl(value: unknown): string {
  const address = checkText('shareUrl', value).trim();
  return !address || isAddress(address, /^https?:/)
    ? address
    : refuse('shareUrl', value, 'the address of a web page');
}

/** In one spelling, since a player's yes is kept by it. A bare host name could be taken for a path. */
export function checkServer(value: unknown): string {
  const address = checkText('server', value).trim();
  if (address === '' || address === '/') return address;
  const isPath = /^\/(?![/\\])/.test(address);
  if (
    !(isPath || /^https?:\/\//i.test(address)) ||
    /[?#@]/.test(address) ||
    !isAddress(address, /^http/)
  )
    refuse(
      'server',
      value,
      'an address such as https://scores.example.com, or a path such as /scores',
    );
  return (isPath ? address : new URL(address).href).replace(/\/+$/, '');
}

function checkImageAddress(name: string, value: unknown): string {
  const address = typeof value === 'string' ? value.trim() : '';
  if (address.length > MAX_ADDRESS_LENGTH) refuse(name, value, 'at most 500,000 characters long');
  return address && isAddress(address, /^(https?:|blob:|data:image\/)/i)
    ? address
    : refuse(name, value, 'the address of an image');
}

export const checkSprites = (sprites: unknown): Sprites =>
  Object.fromEntries(
    checkFields('sprites', sprites, SPRITES)
      .filter(([, address]) => address !== null)
      .map(([name, address]) => [name, checkImageAddress(`sprites.${name}`, address)]),
  );

/** A row's other fields, such as a database's id, are left out. */
export function checkScores(rows: unknown): ScoreRow[] {
  if (!Array.isArray(rows)) refuse('scores', rows, 'a list of { name, score } rows');
  if (rows.length > MAX_ROWS) refuse('The number of scores', rows.length, `at most ${MAX_ROWS}`);
  return Array.from(rows, (row, index) => {
    const { name, score } = Object.fromEntries(checkEntries(`scores[${index}]`, row));
    const text = checkText(`scores[${index}].name`, name ?? '').trim();
    if (text.length > MAX_NAME_LENGTH)
      refuse(`scores[${index}].name`, name, `at most ${MAX_NAME_LENGTH} characters long`);
    return { name: text, score: checkNumber(`scores[${index}].score`, score) };
  });
}

/** Catches the usual slip, a component in place of its element, which React would only log. */
export function checkSlots(slots: unknown): void {
  for (const [name, content] of checkFields('slots', slots, SLOTS)) {
    if (typeof content === 'function')
      refuse(`slots.${name}`, content, 'text or an element, such as <Logo />');
  }
}

export const checkController = (controller: unknown): boolean =>
  controller !== null &&
  (typeof controller === 'function' || refuse('controller', controller, 'a function'));
