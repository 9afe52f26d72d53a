import { readdirSync } from 'node:fs';

/** Each language that ships, and then English. */
export const LANGUAGES = [
  ...readdirSync(new URL('../src/locales', import.meta.url)).flatMap(
    (name) => /^\w\w(?=\.ts$)/.exec(name) ?? [],
  ),
  'en',
];
