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

const UP_TO_15 = Array.from({ length: 15 }, (_, index) => index + 1);
const lengthCode = (length) => (length - 1).toString(2).padStart(4, '0');
const zeros = (count) => `1111${bitsOf(count - 11, 7)}`;

/** A dynamic block that holds nothing, but declares codes of up to 15 bits in both of its alphabets. */
const EMPTY_BLOCK = [
  // Not the last block; dynamic; 257 literals, 16 distances and 19 code lengths.
  ['0', bitsOf(2, 2), bitsOf(0, 5), bitsOf(15, 5), bitsOf(15, 4)],
  // The code of the lengths: four bits each for a run of zeros and for the lengths 1 to 15.
  [0, 0, 4, 0, ...Array(15).fill(4)].map((length) => bitsOf(length, 3)),
  // The literals' lengths: 2 to 15, 15 again, 241 zeros, and 1 for the end of the block.
  [...[...UP_TO_15.slice(1), 15].map(lengthCode), zeros(138), zeros(103), lengthCode(1)],
  // The distances' lengths, and the end of the block.
  [...[...UP_TO_15, 15].map(lengthCode), '0'],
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
