import { useEffect, useRef, type ReactNode } from 'react';
import { legibleShade } from '../../devices/contrast.js';
import { listen, type Cleanup } from '../../devices/listen.js';
import { COLOR_NAMES, readPalette, type HostImages } from '../../devices/palette.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import { isShallowEqual } from '../../store/isShallowEqual.js';
import type { Shell } from '../../store/shell/shell.js';
import { partAttributes } from '../ui/partAttributes.js';
import { useHostImages } from './useHostImages.js';

/** The colours that a player or a site may have chosen with another theme in mind. */
const CHOSEN_COLORS = ['accent', 'wall'];

function followColors(
  { store, root, setPage }: Shell,
  probe: HTMLElement,
  images: HostImages | undefined,
): Cleanup {
  const { accent, wall } = store.getState().settings;
  // An empty value removes the player's colour, and the site's or the theme's shows again.
  root.current?.style.setProperty('--akp-player-accent', accent ?? '');
  root.current?.style.setProperty('--akp-player-wall', wall ?? '');

  function read(event?: Event): void {
    event?.stopPropagation();
    const palette = { ...readPalette(probe), images };
    for (const name of CHOSEN_COLORS) {
      const { color } = getComputedStyle(probe.querySelector(`[data-chosen=${name}]`) as Element);
      const shade = legibleShade(color, palette.background);
      root.current?.style.setProperty(`--akp-legible-${name}`, shade ?? '');
    }
    if (!isShallowEqual(palette, store.getState().palette)) setPage({ palette });
  }
  read();
  // Each child has a transition on its colour, so a change to a site's CSS variable fires this.
  return listen(probe, { transitionend: read });
}

/** A hidden element in each of the theme's colours, from which canvases read the computed values. */
export function PaletteProbe(): ReactNode {
  const shell = useShell();
  const { sleep } = shell;
  const { theme, accent, wall } = useShellState((state) => state.settings);
  const onScreen = useShellState((state) => state.onScreen);
  const images = useHostImages();
  const element = useRef<HTMLDivElement>(null);

  useEffect(
    () => sleep.whenAwake(() => followColors(shell, element.current as HTMLElement, images)),
    [shell, sleep, theme, accent, wall, onScreen, images],
  );

  return (
    <div ref={element} {...partAttributes('palette-probe')}>
      {COLOR_NAMES.map((color) => (
        <span key={color} data-akp-color={color} />
      ))}
      {CHOSEN_COLORS.map((name) => (
        <span key={name} data-chosen={name} />
      ))}
    </div>
  );
}
