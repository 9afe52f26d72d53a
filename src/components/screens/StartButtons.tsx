import type { ReactNode } from 'react';
import { useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { offeredLevel, offerOf } from '../../store/session/state.js';
import { Button } from '../ui/Button.js';
import { useGameShell } from '../ui/useGameShell.js';

/** Starts at the furthest level that the player has opened. `label` is a message that takes `{level}`. */
export function FurthestLevelButton({ label }: { label: string }): ReactNode {
  const { player } = useGameShell();
  const level = useGameStore(offeredLevel);
  const hasOffer = useGameStore((state) => !!offerOf(state));
  const t = useTranslate();
  return (
    level && (
      <Button primary={!hasOffer} data-autofocus onClick={() => player.newGame(level)}>
        {t(label, { level })}
      </Button>
    )
  );
}

/** Whether the title screen leads with something else than a new game. */
export const useHasOffer = (): boolean =>
  useGameStore((state) => !!(offerOf(state) ?? offeredLevel(state)));

export function NewGameButton({ children }: { children?: ReactNode }): ReactNode {
  const { player } = useGameShell();
  const t = useTranslate();
  return (
    <Button primary={!useHasOffer()} data-autofocus onClick={() => player.newGame()}>
      {children ?? t('newGame')}
    </Button>
  );
}
