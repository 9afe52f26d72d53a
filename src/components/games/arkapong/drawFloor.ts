import { TURN, type Brush } from '../../render/brush.js';

/** A faint dot in each cell, under a light from the top. */
export function drawFloor(brush: Brush, columns: number, rows: number): void {
  const { context, palette } = brush;
  const { width, height } = context.canvas;
  // On a canvas of its own: a gradient cannot fade a colour whose channels we do not know.
  const glow = new OffscreenCanvas(width, height).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  glow.scale(width / 2, height);
  const fade = glow.createRadialGradient(1, 0, 0, 1, 0, 1);
  fade.addColorStop(0, '#000');
  fade.addColorStop(1, '#0000');
  glow.fillStyle = fade;
  glow.fillRect(0, 0, 2, 1);
  glow.globalCompositeOperation = 'source-in';
  glow.fillStyle = palette.faint;
  glow.fillRect(0, 0, 2, 1);
  context.resetTransform();
  context.drawImage(glow.canvas, 0, 0);

  brush.project();
  context.fillStyle = palette.faint;
  for (let y = 0.5; y < rows; y++) {
    const dots = brush.begin();
    for (let x = 0.5; x < columns; x++) {
      dots.moveTo(x, y);
      dots.arc(x, y, 0.09, 0, TURN);
    }
    dots.fill();
  }
}
