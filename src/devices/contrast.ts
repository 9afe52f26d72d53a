/** Keeps a chosen colour legible on a background, by the contrast ratio of WCAG 2. */
import { lerp } from '../game/core/geometry.js';

type Rgb = readonly number[];

/** Below this a colour is lost on its background. Anything above it is left as it was chosen. */
const FAINTEST = 2;
const LEGIBLE = 4.5;
const STEPS = 20;

/** The channels of a computed colour, unless it is see-through or in another colour space. */
const parseRgb = (color: string): Rgb | undefined =>
  /^rgb\((\d+), (\d+), (\d+)\)$/.exec(color)?.slice(1).map(Number);

function luminance(color: Rgb): number {
  const [r = 0, g = 0, b = 0] = color
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrastOf(a: Rgb, b: Rgb): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** A darker or lighter shade of a colour that would vanish on the background; else undefined. */
export function legibleShade(color: string, background: string): string | undefined {
  const [chosen, ground] = [parseRgb(color), parseRgb(background)];
  if (!chosen || !ground || contrastOf(chosen, ground) >= FAINTEST) return;
  const extreme = contrastOf([0, 0, 0], ground) >= LEGIBLE ? 0 : 255;
  const shades = Array.from({ length: STEPS }, (_, step) =>
    chosen.map((channel) => Math.round(lerp(channel, extreme, (step + 1) / STEPS))),
  );
  const shade = shades.find((shade) => contrastOf(shade, ground) >= LEGIBLE);
  return shade && `rgb(${shade.join(', ')})`;
}
