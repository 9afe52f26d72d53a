import { keyLabel } from '../devices/keys.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession } from './definition.js';

/** How to play this game, and how to work any game, with the device and the keys in use. */
export function useControlsText(): { game: string; shared: string } {
  const { game } = useGameSession();
  const device = usePlay((play) => play.device);
  const name = usePlay((play) => game.controlsMessage?.(play)) ?? `${game.id}.${device}`;
  const keys = usePlay((play) => play.settings.keys);
  const text = useText();
  const labels = Object.fromEntries(
    Object.entries(keys).map(([action, [code]]) => [action, keyLabel(code)]),
  );
  return { game: text(name, labels), shared: text(`controls.${device}`, labels) };
}
