import { useEffect, useState } from 'react';
import type { Period } from '../../online/protocol.js';
import type { GameSession } from '../games/definition.js';
import { useSession } from '../root/useSession.js';

export interface BoardChoice {
  readonly tab: Period | 'local';
  /** Undefined until the player picks one. */
  readonly boardId?: string;
}

/** What was on show when a replay closed the sheet, and the mode that the game was in. */
const interrupted = new WeakMap<GameSession, { choice: BoardChoice; mode: string }>();

/** The tab and board on show. After a replay, they are those that it was opened from. */
export function useBoardChoice(
  firstTab: BoardChoice['tab'],
): [BoardChoice, (choice: BoardChoice) => void] {
  const session = useSession();
  const [choice, setChoice] = useState((): BoardChoice => {
    const last = interrupted.get(session);
    return last?.mode === session.store.getState().run.mode ? last.choice : { tab: firstTab };
  });

  useEffect(() => {
    interrupted.delete(session);
    return session.store.subscribe(({ opening, run }, before) => {
      if (opening?.subject === 'replay' && !before.opening)
        interrupted.set(session, { choice, mode: run.mode });
    });
  }, [session, choice]);

  return [choice, setChoice];
}
