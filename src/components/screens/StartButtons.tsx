import type { ReactNode } from 'react';
import { useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { offeredLevel, offeredSave } from '../../store/session/state.js';
import { useSession } from '../root/useSession.js';
import { Button } from '../ui/Button.js';

/** Starts at the furthest level that the player has opened. `label` is a message that takes `{level}`. */
export function FurthestLevelButton({ label }: { label: string }): ReactNode {
  const { player } = useSession();
  const level = useSessionState(offeredLevel);
  const hasSave = useSessionState((state) => !!offeredSave(state));
  const t = useTranslate();
  return (
    level && (
      <Button primary={!hasSave} data-autofocus onClick={() => player.newGame(level)}>
        {t(label, { level })}
      </Button>
    )
  );
}

/** Whether the title screen leads with something else than a new game. */
export const useHasOffer = (): boolean =>
  useSessionState((state) => !!(offeredSave(state) ?? offeredLevel(state)));

export function NewGameButton({ children }: { children?: ReactNode }): ReactNode {
  const { player } = useSession();
  const t = useTranslate();
  return (
    <Button primary={!useHasOffer()} data-autofocus onClick={() => player.newGame()}>
      {children ?? t('newGame')}
    </Button>
  );
}
