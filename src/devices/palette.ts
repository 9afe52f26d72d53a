/** The colours that a theme defines. An element with `data-akp-color` takes that one as its `color`. */
export const COLOR_NAMES = [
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
  'ball',
  'trail',
  'paddle',
  'leftPaddle',
] as const;

export type ColorName = (typeof COLOR_NAMES)[number];

/** The theme as a canvas needs it: resolved CSS colours, and a font family. `faint` is for a floor's marks. */
export interface Palette extends Readonly<Record<ColorName | 'faint' | 'font', string>> {
  readonly images?: HostImages;
}

/** The site's own sprites that have loaded, by name. */
export type HostImages = Readonly<Partial<Record<string, HTMLImageElement>>>;

/** Reads the theme from `probe`, which has one child for each of `COLOR_NAMES`. */
export const readPalette = (probe: HTMLElement): Palette =>
  Object.fromEntries([
    ['font', getComputedStyle(probe).fontFamily],
    ['faint', getComputedStyle(probe).color],
    ...COLOR_NAMES.map((color, index) => [
      color,
      getComputedStyle(probe.children[index] as Element).color,
    ]),
  ]) as Palette;

/** A computed colour shows its alpha only if that is below 1: as `rgba(…)`, or after a slash. */
export const isOpaque = (color: string): boolean => !/rgba|\//.test(color);
