/** Inputs that are made to be costly. The tests and the benchmark share them. */

export const mazeOf = (side, cellAt) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => cellAt(x, y)).join(''),
  ).join('\n');

/** One corridor, and below it a chequer of doors and floor: a room for every other tile. */
export const chequeredMaze = (side) =>
  mazeOf(side, (x, y) => {
    if (x % (side - 1) === 0 || y % (side - 1) === 0 || y === 2) return '#';
    if (y === 1) return { 1: 'P', [side - 2]: 'G' }[x] ?? '.';
    return (x + y) % 2 ? '-' : '_';
  });

/** A number as deflate writes it, with its lowest bit first. */
const bitsOf = (value, count) => [...value.toString(2).padStart(count, '0')].reverse().join('');

/** A dynamic block that holds nothing, but declares a code of 15 bits in both of its alphabets. */
const EMPTY_BLOCK = [
  // Not the last block; dynamic; 257 literals, 2 distances and 19 code lengths.
  ['0', bitsOf(2, 2), bitsOf(0, 5), bitsOf(1, 5), bitsOf(15, 4)],
  // The code of the lengths: 0 is a run of zeros, 10 is a length of 1, and 11 is a length of 15.
  [0, 0, 1, ...Array(14).fill(0), 2, 2].map((length) => bitsOf(length, 3)),
  // The literals' lengths: 15, then 255 zeros, then 1 for the end of the block.
  ['11', '0', bitsOf(138 - 11, 7), '0', bitsOf(117 - 11, 7), '10'],
  // The distances' lengths, and the end of the block.
  ['10', '11', '0'],
]
  .flat()
  .join('');

/** About so many bytes of deflate that give nothing. Any whole stream may follow them. */
export function emptyBlocks(length) {
  const eight = EMPTY_BLOCK.repeat(8)
    .match(/.{8}/g)
    .map((bits) => parseInt([...bits].reverse().join(''), 2));
  const count = Math.floor(length / eight.length);
  return Buffer.concat(Array(count).fill(Uint8Array.from(eight)));
}
