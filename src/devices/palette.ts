/** The colours that a theme defines. An element with `data-hue` takes that one as its `color`. */
export const HUES = [
  'background',
  'text',
  'accent',
  'wall',
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'violet',
] as const;

export type Hue = (typeof HUES)[number];

/** The theme as a canvas needs it: resolved CSS colours, and a font family. */
export type Palette = Readonly<Record<Hue | 'font', string>>;

/** Reads the theme from `swatches`, which has one child for each of `HUES`. */
export const readPalette = (swatches: HTMLElement): Palette =>
  Object.fromEntries([
    ['font', getComputedStyle(swatches).fontFamily],
    ...HUES.map((hue, index) => [hue, getComputedStyle(swatches.children[index] as Element).color]),
  ]) as Palette;
