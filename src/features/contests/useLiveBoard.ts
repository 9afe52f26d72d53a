/** A board that stays current while it is on show, with the player's place on it. */
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { isRefusal, type Api } from '../../online/api.js';
import { BoardRulesReply } from '../../online/contestProtocol.js';
import { MAX_PAGE_LENGTH, type Period } from '../../online/protocol.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { TABLE_LENGTH } from '../../store/session/records.js';
import { fetchNear, type BoardView } from '../leaderboards/index.js';
import type { Credentials } from './credentials.js';
import type { ContestStorage } from './storage.js';

const POLL_MS = 10_000;
/** The rules and the player's entries seldom change, so they are asked for only at every so many polls. */
const POLLS_PER_RULES = 6;
const FURTHER_ROWS = 25;

export interface BoardSource {
  readonly api: Api;
  readonly board: string;
  readonly credentials: Credentials;
  readonly storage: ContestStorage;
}

interface Query {
  readonly period?: Period;
  readonly limit?: number;
}

type Fetched = Omit<BoardView, 'more'> & { readonly rules?: BoardRulesReply };

/** Makes what fetches the board once. A bad token only leaves the player's row unmarked. */
function createFetcher(
  source: BoardSource,
  { period, limit = TABLE_LENGTH }: Query,
): () => Promise<Fetched> {
  const { api, board, credentials } = source;
  let rules: BoardRulesReply | undefined;
  let polls = 0;

  const readRules = (token?: string): Promise<BoardRulesReply> =>
    api.read(BoardRulesReply, `boards/${encodeURIComponent(board)}/rules`, { token });

  return async () => {
    if (!rules || ++polls % POLLS_PER_RULES === 0) {
      await credentials.renew().catch(() => {});
      rules = await credentials.use(readRules).catch(() => readRules());
    }
    const best = rules.player?.best;
    const [top, near] = await Promise.all([
      api.page(board, { period, limit }),
      best ? fetchNear(api, board, period, best) : undefined,
    ]);
    return { rules, top, near, hasFailed: false };
  };
}

export function useLiveBoard(
  source: BoardSource,
  { period, limit: first = TABLE_LENGTH }: Query = {},
): { view: BoardView; rules?: BoardRulesReply } {
  const { configure } = useShell();
  const isOnScreen = useShellState((state) => state.onScreen);
  const tokenHash = useShellState((state) => state.config.tokenHash);
  const revision = useStore(source.storage.revisions);
  const [{ rules, ...fetched }, setFetched] = useState<Fetched>({});
  const [{ extra, attempt }, setWanted] = useState({ extra: 0, attempt: 0 });
  const limit = Math.min(MAX_PAGE_LENGTH, first + extra);

  useEffect(() => {
    if (!isOnScreen) return;
    const fetchBoard = createFetcher(source, { period, limit });
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;

    async function poll(): Promise<void> {
      try {
        const next = await fetchBoard();
        if (isCurrent) setFetched(next);
      } catch (error) {
        if (!isCurrent) return;
        if (isRefusal(error, 'not-found') || isRefusal(error, 'bad-request'))
          return configure(error as Error);
        setFetched((old) => ({ ...old, hasFailed: true }));
      }
      // Spread out, so that tables that were opened together do not ask together.
      if (isCurrent) timer = setTimeout(poll, POLL_MS * (0.8 + 0.4 * Math.random()));
    }

    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [source, configure, period, limit, isOnScreen, tokenHash, revision, attempt]);

  const more = (): void =>
    setWanted({ extra: extra + (fetched.hasFailed ? 0 : FURTHER_ROWS), attempt: attempt + 1 });
  const top =
    fetched.top && limit === MAX_PAGE_LENGTH ? { ...fetched.top, next: null } : fetched.top;
  return { rules, view: { ...fetched, top, more } };
}
