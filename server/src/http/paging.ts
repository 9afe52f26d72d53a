import * as v from 'valibot';
import { MAX_PAGE_LENGTH } from '../../../src/online/protocol.js';

const LIMIT_MESSAGE = `Expected a whole number from 1 to ${MAX_PAGE_LENGTH}`;

export const limitOf = (fallback: number): v.GenericSchema<unknown, number> =>
  v.optional(
    v.pipe(
      v.string(),
      v.regex(/^\d{1,3}$/, LIMIT_MESSAGE),
      v.description(`The rows in a page, 1 to ${MAX_PAGE_LENGTH}.`),
      v.transform(Number),
      v.minValue(1, LIMIT_MESSAGE),
      v.maxValue(MAX_PAGE_LENGTH, LIMIT_MESSAGE),
    ),
    String(fallback),
  );

/** A cursor holds the sort values of the previous page's last row, so it works after that row is removed. */
export interface Cursor {
  readonly sortKey: number;
  readonly at: number;
  readonly id: string;
}

export const cursorText = ({ sortKey, at, id }: Cursor): string => [sortKey, at, id].join('_');

export const CursorText = v.pipe(
  v.string(),
  v.regex(/^-?\d{1,15}_\d{1,15}_[\da-f]{16}$/, 'Expected the `next` of the page before'),
  v.description('The `next` of the page before.'),
  v.transform((text): Cursor => {
    const [sortKey, at, id = ''] = text.split('_');
    return { sortKey: Number(sortKey), at: Number(at), id };
  }),
);
