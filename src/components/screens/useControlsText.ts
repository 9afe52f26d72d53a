import { keyLabel } from '../../devices/keys.js';
import { useEmbedState, useSessionState } from '../../store/hooks/context.js';
import { useTranslate } from '../../store/hooks/useTranslate.js';
import { useSession } from '../root/useSession.js';

/** How to play this game, and how to work any game, with the device and the keys in use. */
export function useControlsText(): { game: string; shared: string } {
  const { game } = useSession();
  const device = useEmbedState((state) => state.device);
  const name =
    useSessionState((state) => game.text.controlsMessage?.(state)) ?? `${game.id}.${device}`;
  const keys = useEmbedState((state) => state.settings.keys);
  const t = useTranslate();
  const labels = Object.fromEntries(
    Object.entries(keys).map(([action, [code]]) => [action, keyLabel(code)]),
  );
  return { game: t(name, labels), shared: t(`controls.${device}`, labels) };
}
