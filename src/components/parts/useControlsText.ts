import { useShellState, useGameStore } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useKeyLabel } from '../ui/useKeyLabel.js';
import { useGameShell } from '../ui/useGameShell.js';

/** The name of the message that says in one line how to play, on the device in use. */
export function useControlsMessage(): string {
  const { id, text } = useGameShell().game;
  return useGameStore((state) => text.controlsMessage?.(state) ?? `${id}.${state.device}`);
}

/** The label of each action's first key. */
export function useKeyLabels(): Record<string, string> {
  const keys = useShellState((state) => state.settings.keys);
  const labelOf = useKeyLabel();
  return Object.fromEntries(
    Object.entries(keys).map(([action, [code]]) => [action, labelOf(action, code)]),
  );
}

/** How to play this game in one line, for the device and keys in use. */
export const useControlsText = (): string => useTranslate()(useControlsMessage(), useKeyLabels());
