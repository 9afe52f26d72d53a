import { useEffect, useState } from 'react';
import type { HostImages } from '../../devices/palette.js';
import { useShell, useShellState } from '../../store/hooks/context.js';
import type { Sprites } from '../../store/types.js';

async function loadImage(address: string): Promise<HTMLImageElement> {
  // With CORS, or else WebGL would refuse it, and a canvas that shows it could give no snapshot.
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: address });
  await image.decode();
  return image;
}

/** The images of the `sprites` prop, each from when it has loaded. */
export function useHostImages(): HostImages | undefined {
  const { warn, sleep } = useShell();
  // As text, since any other prop's change makes a new object.
  const wanted = JSON.stringify(useShellState((state) => state.config.sprites));
  const [loaded, setLoaded] = useState<{ wanted: string; images: HostImages }>();

  useEffect(
    () =>
      sleep.whenAwake(() => {
        let isCurrent = true;
        let images: HostImages = {};
        for (const [name, address] of Object.entries(JSON.parse(wanted) as Sprites)) {
          const failure = `sprites.${name} did not load. It must be an image and, on another origin, allow CORS.`;
          loadImage(address).then(
            (image) =>
              isCurrent && setLoaded({ wanted, images: (images = { ...images, [name]: image }) }),
            () => isCurrent && warn(failure, ''),
          );
        }
        return () => void (isCurrent = false);
      }),
    [wanted, warn, sleep],
  );

  return loaded?.wanted === wanted ? loaded.images : undefined;
}
