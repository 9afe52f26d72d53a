/** The database's versions, in order. A released one never changes: add another. */
import { contests } from './contests.js';
import { fairBoards } from './fairBoards.js';
import { galleries } from './galleries.js';
import { prefixedTables } from './prefixedTables.js';
import type { Migration } from './schema.js';

export const MIGRATIONS = new Map<string, Migration>([
  ['002-prefixed-tables', prefixedTables],
  ['003-fair-boards', fairBoards],
  ['004-contests', contests],
  ['005-galleries', galleries],
]);
