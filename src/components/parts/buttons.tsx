/** Buttons that stand in more than one part. */
import { useEffect, useState, type ReactNode } from 'react';
import { useShellState } from '../../store/hooks/context.js';
import { useIsShown } from '../../store/hooks/useRestrictions.js';
import { useGameShell } from '../ui/useGameShell.js';
import { ICONS } from '../ui/Icon.js';
import { IconButton } from '../ui/IconButton.js';

/** Nothing where the browser has no fullscreen to give, as on an iPhone or in most iframes. */
export function FullscreenButton(): ReactNode {
  const { root } = useGameShell();
  const isFullscreen = useShellState(
    (state) => state.isFullscreen && !!root.current?.matches(':fullscreen'),
  );
  const [isOffered, setOffered] = useState(false);
  useEffect(() => setOffered(!!root.current?.ownerDocument.fullscreenEnabled), [root]);
  const isShown = useIsShown('fullscreen');
  const name = isFullscreen ? 'exitFullscreen' : 'fullscreen';

  function toggle(): void {
    const change = isFullscreen
      ? root.current?.ownerDocument.exitFullscreen()
      : root.current?.requestFullscreen();
    // Refused without a gesture, which a gamepad's press may not count as.
    change?.catch(() => {});
  }

  return (
    isOffered &&
    isShown && <IconButton action="fullscreen" name={name} icon={ICONS[name]} onPress={toggle} />
  );
}

/** Shown only where the layout has folded something away. */
export function MenuButton(): ReactNode {
  const { focus, pause, openSheet } = useGameShell();
  function open(): void {
    // First, since the focus may start a game, which would close the menu again.
    focus();
    pause();
    openSheet('menu');
  }
  return <IconButton name="menu" icon={ICONS.menu} onPress={open} />;
}
