import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { isRefusal, type Api } from '../../online/api.js';
import type { BoardPage, Period } from '../../online/protocol.js';
import { TABLE_LENGTH } from '../../store/session/records.js';
import { useAccount, useOutbox } from './hooks.js';

const NEIGHBOURS = 5;
const FURTHER_ROWS = 25;

export interface BoardView {
  /** Undefined until it has come. */
  readonly top?: BoardPage;
  /** The player's row and those beside it, if they have one. */
  readonly near?: BoardPage;
  readonly hasFailed?: boolean;
  /** Fetches the next rows, or after a failure tries again. */
  more(): void;
}

/** Undefined if that row has been removed, which is no failure. */
export const fetchNear = (
  api: Api,
  board: string,
  period: Period | undefined,
  around: string,
): Promise<BoardPage | undefined> =>
  api.page(board, { period, around, limit: NEIGHBOURS }).catch((error: unknown) => {
    if (isRefusal(error, 'not-found')) return undefined;
    throw error;
  });

/** One board in one period. It is fetched again when a score or name of the player's lands. Give the component a `key` of both. */
export function useBoard(api: Api, board: string, period?: Period): BoardView {
  const { rows, name } = useAccount();
  const [ownRow, nameStage] = [rows[board], name?.stage];
  const outbox = useOutbox();
  const deliveries = useStore(outbox.deliveries);
  const [view, setView] = useState<Omit<BoardView, 'more'>>({});
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let isCurrent = true;
    Promise.all([
      api.page(board, { period, limit: TABLE_LENGTH }),
      ownRow ? fetchNear(api, board, period, ownRow) : undefined,
    ]).then(
      ([top, near]) => {
        if (!isCurrent) return;
        setView({ top, near });
        // The server names the player's next best, which then takes the place of `ownRow`.
        if (ownRow && !near) outbox.refresh();
      },
      () => isCurrent && setView((old) => ({ ...old, hasFailed: true })),
    );
    return () => void (isCurrent = false);
  }, [api, outbox, board, period, ownRow, nameStage, deliveries, attempt]);

  function more(): void {
    const { top } = view;
    setView({ ...view, hasFailed: false });
    if (!top?.next) return setAttempt(attempt + 1);
    api.page(board, { period, limit: FURTHER_ROWS, cursor: top.next }).then(
      (page) =>
        setView((old) =>
          old.top === top ? { ...old, top: { ...page, rows: [...top.rows, ...page.rows] } } : old,
        ),
      () => setView((old) => ({ ...old, hasFailed: true })),
    );
  }

  return { ...view, more };
}
