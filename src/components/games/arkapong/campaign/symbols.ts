import type { ColorName } from '../../../../devices/palette.js';
import { FIRST_FIXED_SHADE } from '../../../../game/arkapong/campaign/legend.js';
import type { Brick, Power } from '../../../../game/arkapong/campaign/world.js';
import type { BrickKind, CapsuleKind } from '../../../../game/arkapong/types.js';
import { ICONS } from '../../../ui/Icon.js';
import { OPTION_SYMBOLS } from '../symbols.js';

interface CapsuleSymbol {
  readonly icon: string;
  readonly color: ColorName;
  /** For the `terminal` theme. The same character as in level text. */
  readonly letter: string;
}

export const CAPSULE_SYMBOLS: Record<CapsuleKind | Power, CapsuleSymbol> = {
  wide: { ...OPTION_SYMBOLS.growBlock, letter: 'W' },
  multiball: {
    color: 'accent',
    letter: 'M',
    icon: 'M12 4a2.5 2.5 0 1 0 .1 0zM6 14a2.5 2.5 0 1 0 .1 0zM18 14a2.5 2.5 0 1 0 .1 0z',
  },
  slow: {
    color: 'blue',
    letter: 'S',
    icon: 'M6 3h12M6 21h12M7.5 3c0 8 9 10 9 18M16.5 3c0 8-9 10-9 18',
  },
  fireball: {
    color: 'orange',
    letter: 'F',
    icon: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0q0-3 3-6 0 3 2 3 0-6 2-10z',
  },
  catch: { color: 'violet', letter: 'C', icon: 'M6 4v9a6 6 0 0 0 12 0V4M3.5 8h5M15.5 8h5' },
  laser: { color: 'yellow', letter: 'L', icon: 'M14 2L5 14h6l-1 8 9-12h-6z' },
  shield: { color: 'blue', letter: 'B', icon: 'M12 3l8 3q0 11-8 15Q4 17 4 6z' },
  life: { color: 'green', letter: 'E', icon: ICONS.heart },
  narrow: { ...OPTION_SYMBOLS.shrinkBlock, letter: 'N' },
  fast: { color: 'red', letter: 'Q', icon: 'M5 6l6 6-6 6M13 6l6 6-6 6' },
  wind: { ...OPTION_SYMBOLS.windBlock, letter: '~' },
};

/** The three shades of plain brick in each world. */
const WORLD_SHADES: readonly (readonly ColorName[])[] = [
  ['green', 'red', 'yellow'],
  ['orange', 'blue', 'yellow'],
  ['orange', 'violet', 'yellow'],
  ['blue', 'green', 'violet'],
  ['violet', 'blue', 'yellow'],
];

/** The eight colours of level text, version 2. */
export const FIXED_SHADES: readonly ColorName[] = [
  'red',
  'orange',
  'yellow',
  'green',
  'accent',
  'blue',
  'violet',
  'text',
];

const PORTAL_SHADES: readonly ColorName[] = ['accent', 'orange', 'green'];

const KIND_COLORS: Partial<Record<BrickKind, ColorName>> = {
  tough: 'wall',
  steel: 'text',
  explosive: 'red',
  sliding: 'accent',
  splitter: 'orange',
  wind: 'blue',
};

export const sceneryColor = (scenery: number, shade = 0): ColorName =>
  WORLD_SHADES[scenery - 1]?.[shade] as ColorName;

export function brickColor(
  { kind, shade, capsule }: Pick<Brick, 'kind' | 'shade' | 'capsule'>,
  scenery: number,
): ColorName {
  if (shade >= FIRST_FIXED_SHADE) return FIXED_SHADES[shade - FIRST_FIXED_SHADE] as ColorName;
  if (capsule) return CAPSULE_SYMBOLS[capsule].color;
  if (kind === 'portal') return PORTAL_SHADES[shade] as ColorName;
  return KIND_COLORS[kind] ?? sceneryColor(scenery, shade);
}
