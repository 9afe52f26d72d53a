import { useEffect, useRef, type ReactNode } from 'react';
import { listen } from '../devices/listen.js';
import { HUES, readPalette } from '../devices/palette.js';
import { isSame } from '../store/isSame.js';
import { usePlay } from '../store/usePlay.js';
import { useGameSession } from './definition.js';
import { partAttributes } from './props.js';

/** Unseen samples of the theme's colours, through which canvases learn what CSS has made of them. */
export function Swatches(): ReactNode {
  const { store, root, notePage } = useGameSession();
  const { theme, accent, wall } = usePlay((play) => play.settings);
  const onScreen = usePlay((play) => play.onScreen);
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const swatches = element.current as HTMLElement;
    // An empty value removes the player's colour, and the site's or the theme's shows again.
    root.current?.style.setProperty('--akp-own-accent', accent ?? '');
    root.current?.style.setProperty('--akp-own-wall', wall ?? '');

    function read(event?: Event): void {
      event?.stopPropagation();
      const palette = readPalette(swatches);
      if (!isSame(palette, store.getState().palette)) notePage({ palette });
    }
    read();
    // Each swatch has a transition on its colour, so a change to a site's variable ends here too.
    return listen(swatches, { transitionend: read });
  }, [store, root, notePage, theme, accent, wall, onScreen]);

  return (
    <div ref={element} {...partAttributes('swatches')}>
      {HUES.map((hue) => (
        <span key={hue} data-hue={hue} />
      ))}
    </div>
  );
}
