/** The characters of level text. Described in docs/reference/level-text.md. */
import type { BrickKind, CapsuleKind } from '../types.js';

/** The grid of version 1, which is also the least of version 2. */
export const GRID_COLUMNS = 15;
export const GRID_ROWS = 13;
/** The most cells a side in version 2. */
export const MAX_GRID_SIDE = 32;
/** In cells. */
export const BRICK_SIDE = 2;
/** The gap around the grid is too narrow for a ball. */
export const GRID_ORIGIN = { x: 1.5, y: 0.5 };
/** A boss moves up and down in these columns of the grid. */
export const BOSS_COLUMNS = 6;

export const EMPTY = '.';

export interface BrickSpec {
  readonly kind: BrickKind;
  readonly strength: number;
  readonly shade: number;
  readonly capsule?: CapsuleKind;
  readonly isHidden?: boolean;
  readonly heals?: boolean;
}

const brick = (kind: BrickKind, strength = 1, shade = 0): BrickSpec => ({ kind, strength, shade });
const holding = (capsule: CapsuleKind): BrickSpec => ({ ...brick('plain'), capsule });

export const BRICKS: Readonly<Partial<Record<string, BrickSpec>>> = {
  o: brick('plain'),
  x: brick('plain', 1, 1),
  '+': brick('plain', 1, 2),
  2: brick('tough', 2),
  3: brick('tough', 3),
  4: brick('tough', 4),
  '#': brick('steel', 0),
  '*': brick('explosive'),
  '|': brick('sliding'),
  y: brick('splitter'),
  '~': brick('wind'),
  '@': brick('portal', 0, 0),
  '&': brick('portal', 0, 1),
  '%': brick('portal', 0, 2),
  w: holding('wide'),
  m: holding('multiball'),
  s: holding('slow'),
  f: holding('fireball'),
  c: holding('catch'),
  l: holding('laser'),
  b: holding('shield'),
  e: holding('life'),
  n: holding('narrow'),
  q: holding('fast'),
};

/** The one brick that version 1 has not. */
export const FOUR_HITS = '4';

/** Shades below this are the world's own three. */
export const FIRST_FIXED_SHADE = 3;

/** Version 2's grids that lie over the bricks, each with its characters. */
export const LAYERS = { colours: '12345678', capsules: 'wmsfclbenq', tricks: 'hrb' };
export type LayerName = keyof typeof LAYERS;
export const LAYER_NAMES = ['colours', 'capsules', 'tricks'] as const;

/** What a cell's characters stand for. A layer adds nothing that its brick cannot have. */
export function specOf(
  character = EMPTY,
  { colours = EMPTY, capsules = EMPTY, tricks = EMPTY }: Partial<Record<LayerName, string>> = {},
): BrickSpec | undefined {
  const spec = BRICKS[character];
  if (!spec || spec.kind === 'portal') return spec;
  const capsule = spec.strength > 0 && BRICKS[capsules]?.capsule;
  return {
    ...spec,
    ...(colours !== EMPTY && { shade: FIRST_FIXED_SHADE + LAYERS.colours.indexOf(colours) }),
    ...(capsule && { capsule }),
    ...((tricks === 'h' || tricks === 'b') && { isHidden: true }),
    ...((tricks === 'r' || tricks === 'b') && spec.strength > 1 && { heals: true }),
  };
}
