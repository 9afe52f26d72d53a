import { GAMES } from '../../src/games.js';

export const numberText = (value: number): string => value.toLocaleString();

export const countText = (count: number, one: string, many = `${one}s`): string =>
  `${numberText(count)} ${count === 1 ? one : many}`;

/** In the reader's own time zone, unless one is given. */
export const momentText = (time: number | string, timeZone?: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short', timeZone });

export const dateText = (date: string): string =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

/** As a `datetime-local` field holds it. Swedish writes dates in that order. */
export const fieldTime = (time: string | null, timeZone: string): string =>
  time ? new Date(time).toLocaleString('sv', { timeZone }).slice(0, 16).replace(' ', 'T') : '';

export const gameTitle = (id: string): string => GAMES.find((game) => game.id === id)?.title ?? id;

/** Only these games are in the widget, so only they can be shown here. */
export const isBuiltIn = (id: string): boolean => GAMES.some((game) => game.id === id);

/** An id that suits a title. */
export const slugOf = (title: string): string =>
  (
    title
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  )
    .join('-')
    .slice(0, 40);

/** Enough of a random id to tell it from the others. Any other text is left whole. */
export const shortId = (id: string): string => id.replace(/^([\da-f]{6})[\da-f]{10,}$/, '$1');
