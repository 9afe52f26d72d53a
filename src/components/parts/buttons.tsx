/** Buttons that stand in more than one part. */
import { useEffect, useState, type ReactNode } from 'react';
import { listen } from '../../devices/listen.js';
import { useSession } from '../root/useSession.js';
import { ICONS } from '../ui/Icon.js';
import { IconButton } from '../ui/IconButton.js';

/** Nothing where the browser has no fullscreen to give, as on an iPhone or in most iframes. */
export function FullscreenButton(): ReactNode {
  const { root } = useSession();
  const [name, setName] = useState<'fullscreen' | 'exitFullscreen'>();

  useEffect(() => {
    const element = root.current;
    if (!element || !document.fullscreenEnabled) return;
    const follow = (): void =>
      setName(element.matches(':fullscreen') ? 'exitFullscreen' : 'fullscreen');
    follow();
    return listen(document, { fullscreenchange: follow });
  }, [root]);

  function toggle(): void {
    const change =
      name === 'fullscreen' ? root.current?.requestFullscreen() : document.exitFullscreen();
    // Refused without a gesture, which a gamepad's press may not count as.
    change?.catch(() => {});
  }

  return name && <IconButton action="fullscreen" name={name} icon={ICONS[name]} onPress={toggle} />;
}

/** Shown only where the layout has folded something away. */
export function MenuButton(): ReactNode {
  const { focus, pause, openSheet } = useSession();
  function open(): void {
    // First, since the focus may start a game, which would close the menu again.
    focus();
    pause();
    openSheet('menu');
  }
  return <IconButton name="menu" icon={ICONS.menu} onPress={open} />;
}
