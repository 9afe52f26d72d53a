import { useEffect, useState } from 'react';
import type { Period } from '../../online/protocol.js';
import type { GameContext } from '../../components/definition.js';
import { useGameShell } from '../../components/ui/useGameShell.js';

export interface BoardChoice {
  readonly tab: Period | 'local';
  /** Undefined until the player picks one. */
  readonly boardId?: string;
}

/** What was on show when a replay closed the sheet, and the mode that the game was in. */
const interrupted = new WeakMap<GameContext, { choice: BoardChoice; mode: string }>();

/** The tab and board on show. After a replay, they are those that it was opened from. */
export function useBoardChoice(
  firstTab: BoardChoice['tab'],
): [BoardChoice, (choice: BoardChoice) => void] {
  const shell = useGameShell();
  const [choice, setChoice] = useState((): BoardChoice => {
    const last = interrupted.get(shell);
    return last?.mode === shell.store.getState().run.mode ? last.choice : { tab: firstTab };
  });

  useEffect(() => {
    interrupted.delete(shell);
    return shell.store.subscribe(({ loading, run }, before) => {
      if (loading?.subject === 'replay' && !before.loading)
        interrupted.set(shell, { choice, mode: run.mode });
    });
  }, [shell, choice]);

  return [choice, setChoice];
}
