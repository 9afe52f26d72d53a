import { useGameStore, useShellState } from '../../../store/hooks/context.js';
import { useTranslate } from '../../../store/hooks/useTranslate.js';
import { useControlsMessage, useKeyLabels } from '../../parts/useControlsText.js';
import { keysInForce } from '../../ui/keys.js';
import { useGameShell } from '../../ui/useGameShell.js';
import { useKeyLabel } from '../../ui/useKeyLabel.js';

const WASD_ORDER = ['up', 'left', 'down', 'right'];

/** The controls that the game's own line leaves out, for the device and keys in use. */
export function useMoreControls(): string[] {
  const shell = useGameShell();
  const { id, input } = shell.game;
  const device = useShellState((state) => state.device);
  const hasShortcuts = useGameStore((state) => input.shortcuts?.isOn(state));
  const t = useTranslate();
  const [gameLine, labels, labelOf] = [t(useControlsMessage()), useKeyLabels(), useKeyLabel()];
  const lastLine = t(`controls.${device}`, labels);
  if (device !== 'keys') return [lastLine];

  const inForce = keysInForce(shell);
  const seconds = WASD_ORDER.map((action) => labelOf(action, inForce[action]?.[1])).filter(Boolean);
  const unsaid = ['restart', 'quit'].filter((action) => !gameLine.includes(`{${action}}`));

  function linesOfLeaving(worksInPlay: boolean): string[] {
    const actions = unsaid.filter(
      (action) => inForce[action] && worksInPlay === !!input.hotkeysInPlay?.includes(action),
    );
    const name = actions.length > 1 ? 'restartAndQuit' : actions[0];
    return name ? [t(`controls.${name}`, labels)] : [];
  }

  return [
    ...(seconds.length > 0 ? [t('controls.alsoKeys', { keys: seconds.join(' ') })] : []),
    ...(hasShortcuts ? [t(`${id}.shortcuts`)] : []),
    ...linesOfLeaving(true),
    ...linesOfLeaving(false).map((keys) => t('controls.inDialogs', { keys })),
    lastLine,
  ];
}
