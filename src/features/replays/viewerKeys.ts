import { codeOf, hasModifier, isPressingKey } from '../../devices/keys.js';
import { listen, type Cleanup } from '../../devices/listen.js';
import { clamp } from '../../game/core/geometry.js';
import { seconds } from '../../game/core/rules.js';
import type { Viewer } from './viewer.js';
import type { GameContext } from '../../components/definition.js';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** How far one press goes: five seconds, or a tenth of a short replay. */
export const skipTicks = ({ ticks }: Viewer): number =>
  clamp(Math.round(ticks / 10), 1, seconds(5));

/** A media player's keys. A held arrow goes on seeking. */
export function attachViewerKeys(shell: GameContext, viewer: Viewer): Cleanup {
  const { frames, store, root } = shell;
  const skip = (way: number): void =>
    viewer.seek(frames.getState().state.tick + way * skipTicks(viewer));
  const shift = (way: number): void => {
    const { speed } = viewer.store.getState();
    viewer.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + way] ?? speed);
  };
  const actions: Partial<Record<string, () => void>> = {
    ArrowLeft: () => skip(-1),
    ArrowRight: () => skip(1),
    ArrowUp: () => shift(1),
    ArrowDown: () => shift(-1),
    Home: () => viewer.seek(0),
    End: () => viewer.seek(viewer.ticks),
  };

  return listen(root.current as HTMLElement, {
    keydown(event) {
      const { sheet, error, loading } = store.getState();
      const target = event.target as Element;
      const isOurs = target === root.current || target.closest('.akp-viewer');
      if (sheet || error || loading || !isOurs || hasModifier(event)) return;
      const toggles = isPressingKey(event.code) && !target.matches('button');
      const action = toggles ? viewer.toggle : actions[codeOf(event)];
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      if (!toggles || !event.repeat) action();
    },
  });
}
