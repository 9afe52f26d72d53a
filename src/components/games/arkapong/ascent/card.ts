/** A finished run as a picture, with its score and its perks. */
import type { Palette } from '../../../../devices/palette.js';
import { download } from '../../../../devices/sharing.js';
import { heldIn } from '../../../../game/arkapong/ascent/perks/index.js';
import type { AscentWorld } from '../../../../game/arkapong/ascent/world.js';
import type { Translate } from '../../../../store/config/translate.js';
import { Brush } from '../../../render/brush.js';

/** In cells. */
const [WIDTH, HEIGHT] = [40, 21];
const CELL_PIXELS = 30;
const PER_ROW = 5;
const FILE_NAME = 'arkapong-ascent.png';

function paintCard(brush: Brush, world: AscentWorld, t: Translate): void {
  const held = heldIn(world);
  brush.begin().rect(0, 0, WIDTH, HEIGHT);
  brush.fill('background');
  brush.begin().roundRect(0.6, 0.6, WIDTH - 1.2, HEIGHT - 1.2, 1);
  brush.glow('accent', 0.6, () => brush.stroke('accent', 0.15));
  const reached = world.won ? t('ascent.victory') : t('ascent.floorOf', { floor: world.floor });
  brush.write(
    `${t('arkapong.title')} · ${t('mode.ascent')} · ${reached}`,
    WIDTH / 2,
    2.6,
    1.3,
    'text',
  );
  brush.write(String(world.score), WIDTH / 2, 6, 4, 'yellow');
  held.forEach(([{ name, icon, color }, copies], index) => {
    const row = Math.floor(index / PER_ROW);
    const inRow = Math.min(PER_ROW, held.length - row * PER_ROW);
    const [x, y] = [WIDTH / 2 + 7.4 * ((index % PER_ROW) - (inRow - 1) / 2), 11 + 5.2 * row];
    brush.glow(color, 0.4, () => brush.icon(icon, x, y, 2.6, color));
    const label = t(`arkapong.perk.${name}`) + (copies > 1 ? ` ×${copies}` : '');
    brush.write(label, x, y + 2.2, 0.85, 'text');
  });
}

/** Opens the device's share sheet, or saves the picture where there is none. */
export async function shareCard(
  view: Window,
  palette: Palette,
  world: AscentWorld,
  t: Translate,
): Promise<void> {
  const canvas = new OffscreenCanvas(WIDTH * CELL_PIXELS, HEIGHT * CELL_PIXELS);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  paintCard(new Brush(context, { palette, cellPixels: CELL_PIXELS }), world, t);
  const file = new File([await canvas.convertToBlob()], FILE_NAME, { type: 'image/png' });
  if (!view.navigator.canShare?.({ files: [file] })) return download(view, FILE_NAME, file);
  // The player may close the sheet. A frame may be refused one.
  await view.navigator
    .share({ files: [file] })
    .catch(({ name }: Error) => name === 'AbortError' || download(view, FILE_NAME, file));
}
