import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { keysInForce } from '../root/hotkeys.js';
import { useSession } from '../root/useSession.js';
import { useKeyLabel } from '../ui/useKeyLabel.js';

const WASD_ORDER = ['up', 'left', 'down', 'right'];

/** How to play this game in one line, and the rest of its controls, for the device and keys in use. */
export function useControlsText(): { game: string; more: string[] } {
  const session = useSession();
  const { id, text, input } = session.game;
  const device = useEmbedState((state) => state.device);
  const name = useSessionState((state) => text.controlsMessage?.(state)) ?? `${id}.${device}`;
  const hasShortcuts = useSessionState((state) => input.shortcuts?.isOn(state));
  const keys = useEmbedState((state) => state.settings.keys);
  const t = useTranslate();
  const labelOf = useKeyLabel();
  const labels = Object.fromEntries(
    Object.entries(keys).map(([action, [code]]) => [action, labelOf(action, code)]),
  );

  function moreKeys(): string[] {
    const inForce = keysInForce(session);
    const seconds = WASD_ORDER.map((action) => labelOf(action, inForce[action]?.[1])).filter(
      Boolean,
    );
    const unsaid = ['restart', 'quit'].filter((action) => !t(name).includes(`{${action}}`));
    const linesOfLeaving = (worksInPlay: boolean): string[] => {
      const actions = unsaid.filter(
        (action) => inForce[action] && worksInPlay === !!input.hotkeysInPlay?.includes(action),
      );
      const name = actions.length > 1 ? 'restartAndQuit' : actions[0];
      return name ? [t(`controls.${name}`, labels)] : [];
    };
    return [
      ...(seconds.length > 0 ? [t('controls.alsoKeys', { keys: seconds.join(' ') })] : []),
      ...(hasShortcuts ? [t(`${id}.shortcuts`)] : []),
      ...linesOfLeaving(true),
      ...linesOfLeaving(false).map((keys) => t('controls.inDialogs', { keys })),
    ];
  }

  return {
    game: t(name, labels),
    more: [...(device === 'keys' ? moreKeys() : []), t(`controls.${device}`, labels)],
  };
}
