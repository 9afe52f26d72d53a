/** The characters of level text, version 1. Described in docs/campaign.md. */
import type { BrickKind, CapsuleKind } from '../types.js';

export const GRID_COLUMNS = 15;
export const GRID_ROWS = 13;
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
}

const brick = (kind: BrickKind, strength = 1, shade = 0): BrickSpec => ({ kind, strength, shade });
const holding = (capsule: CapsuleKind): BrickSpec => ({ ...brick('plain'), capsule });

export const BRICKS: Readonly<Partial<Record<string, BrickSpec>>> = {
  o: brick('plain'),
  x: brick('plain', 1, 1),
  '+': brick('plain', 1, 2),
  2: brick('tough', 2),
  3: brick('tough', 3),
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
