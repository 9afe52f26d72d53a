import { keyLabel } from '../devices/keys.js';
import { usePlay } from '../store/usePlay.js';
import { useText } from '../store/useText.js';
import { useGameSession } from './definition.js';

/** How to play this game, and how to work any game, with the device and the keys in use. */
export function useControlsText(): { game: string; shared: string } {
  const { id } = useGameSession().game;
  const device = usePlay((play) => play.device);
  const keys = usePlay((play) => play.settings.keys);
  const text = useText();
  const labels = Object.fromEntries(
    Object.entries(keys).map(([action, [code]]) => [action, keyLabel(code)]),
  );
  return { game: text(`${id}.${device}`, labels), shared: text(`controls.${device}`, labels) };
}
