const CELLS = 'oo2om*o3of+4';

/** A full grid of the largest size, with many capsules and blasts. */
export const LARGEST_LEVEL = [
  'version: 2',
  ...Array.from({ length: 32 }, (_, y) => CELLS.repeat(4).substr((5 * y) % CELLS.length, 32)),
].join('\n');
