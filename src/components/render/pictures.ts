/** Serves `snapshot()` from whichever view shows the arena. */
import type { GameShell } from '../../store/session/gameShell.js';

/** Hands a picture to those who wait for one, if anyone does. `paint` draws over the theme's background. */
export function servePictures(
  { store, setPage }: GameShell,
  { width, height }: { width: number; height: number },
  paint: (context: CanvasRenderingContext2D) => void,
): void {
  const { pictureRequests, palette, isRendererLoading, loading } = store.getState();
  if (pictureRequests.length === 0 || !palette || isRendererLoading || loading) return;
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  const context = picture.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = palette.background;
  context.fillRect(0, 0, width, height);
  paint(context);
  for (const serve of pictureRequests) serve(picture);
  setPage({ pictureRequests: [] });
}
