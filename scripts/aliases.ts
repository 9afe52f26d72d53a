import { fileURLToPath } from 'node:url';

const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** The examples import the package by name, as a site would. */
export const PACKAGE_ALIASES = [
  { find: /^arkapong$/, replacement: source('index.ts') },
  { find: /^arkapong\//, replacement: source('') },
];
