/** What lets a tab take its seat back after a reload. It is in `sessionStorage`, so it goes with the tab. */
import * as v from 'valibot';
import type { Config } from '../../store/config/config.js';
import { attempt } from '../../store/profile/documents.js';

const SeatToken = v.object({ server: v.string(), code: v.string(), token: v.string() });

/** Those that this page was given. Their game still has the seat, so another on the page must not take it. */
const inUse = new Set<string>();

export interface SeatTokens {
  read(): { code: string; token: string } | undefined;
  write(code: string, token: string): void;
  remove(): void;
}

export function seatTokensOf(game: string, { storageKey, server }: Config): SeatTokens {
  const key = `${storageKey}:v1:room:${game}`;
  const withStorage = (use: () => void): void => void (storageKey !== null && attempt(use));
  return {
    read() {
      let found: unknown;
      withStorage(() => (found = JSON.parse(sessionStorage.getItem(key) ?? 'null')));
      return v.is(SeatToken, found) && found.server === server && !inUse.has(found.token)
        ? found
        : undefined;
    },
    write(code, token) {
      inUse.add(token);
      withStorage(() => sessionStorage.setItem(key, JSON.stringify({ server, code, token })));
    },
    remove: () => withStorage(() => sessionStorage.removeItem(key)),
  };
}
