/**
 * Inflates raw deflate (RFC 1951) from a stranger, in time linear in its input and output.
 *
 * fflate's decoder fills lookup tables of up to 65,536 entries for each block, and a block can be 13
 * bytes long, so a crafted megabyte keeps it busy for many seconds. This one reads codes bit by bit.
 */
import { damaged, tooLong } from './replay.js';

/** A canonical Huffman code: for each code length, its symbols in order. */
type Code = readonly (readonly number[] | undefined)[];

const [STORED, FIXED, DYNAMIC] = [0, 1, 2];
const END_OF_BLOCK = 256;
const LAST_LENGTH_SYMBOL = 285;
const LAST_DISTANCE_SYMBOL = 29;
const LONGEST_MATCH = 258;
const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

class BitReader {
  /** In bits. */
  #position = 0;

  constructor(readonly bytes: Uint8Array) {}

  get bytesRead(): number {
    return Math.ceil(this.#position / 8);
  }

  skipToByte(): void {
    this.#position = 8 * this.bytesRead;
  }

  /** The lowest bit comes first. */
  bits(count: number): number {
    let value = 0;
    for (let bit = 0; bit < count; bit++, this.#position++) {
      const byte = this.bytes[this.#position >> 3];
      if (byte === undefined) throw damaged('its deflated data is cut short.');
      value |= ((byte >> (this.#position & 7)) & 1) << bit;
    }
    return value;
  }

  symbol(code: Code): number {
    // `index` counts from the first code of each length.
    for (let length = 1, index = 0; length < code.length; length++) {
      index = 2 * index + this.bits(1);
      const symbols = code[length];
      if (symbols && index < symbols.length) return symbols[index] as number;
      index -= symbols?.length ?? 0;
    }
    throw damaged('it has an invalid Huffman code.');
  }
}

class Output {
  #buffer = new Uint8Array(1024);
  #length = 0;

  constructor(readonly limit: number) {}

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }

  #reserve(count: number): void {
    const needed = this.#length + count;
    if (needed > this.limit) throw tooLong(`${this.limit / 1e6} MB unpacked`);
    if (needed <= this.#buffer.length) return;
    const larger = new Uint8Array(Math.min(2 * needed, this.limit));
    larger.set(this.#buffer);
    this.#buffer = larger;
  }

  push(byte: number): void {
    this.#reserve(1);
    this.#buffer[this.#length++] = byte;
  }

  /** Byte by byte, since a match may overlap its own copy. */
  repeat(length: number, distance: number): void {
    if (distance > this.#length) throw damaged('it has an invalid distance.');
    this.#reserve(length);
    const buffer = this.#buffer;
    const end = this.#length + length;
    for (let at = this.#length; at < end; at++) buffer[at] = buffer[at - distance] as number;
    this.#length = end;
  }
}

/** From each symbol's code length, which is 0 for one that is not used. */
function codeOf(lengths: readonly number[]): Code {
  const code: number[][] = [];
  lengths.forEach((length, symbol) => {
    if (length > 0) (code[length] ??= []).push(symbol);
  });
  return code;
}

function fixedCodes(): [literals: Code, distances: Code] {
  const run = (count: number, length: number): number[] => Array<number>(count).fill(length);
  return [
    codeOf([...run(144, 8), ...run(112, 9), ...run(24, 7), ...run(8, 8)]),
    codeOf(run(32, 5)),
  ];
}

const FIXED_CODES = /* @__PURE__ */ fixedCodes();

function readCodes(input: BitReader): [literals: Code, distances: Code] {
  const literalCount = 257 + input.bits(5);
  const total = literalCount + 1 + input.bits(5);
  const codeLengths = CODE_LENGTH_ORDER.map(() => 0);
  for (const symbol of CODE_LENGTH_ORDER.slice(0, 4 + input.bits(4)))
    codeLengths[symbol] = input.bits(3);
  const lengthCode = codeOf(codeLengths);

  const lengths: number[] = [];
  const add = (length: number, count: number): void => {
    for (let added = 0; added < count; added++) lengths.push(length);
  };
  while (lengths.length < total) {
    const symbol = input.symbol(lengthCode);
    if (symbol < 16) add(symbol, 1);
    else if (symbol === 16) add(lengths.at(-1) ?? 0, 3 + input.bits(2));
    else add(0, symbol === 17 ? 3 + input.bits(3) : 11 + input.bits(7));
  }
  return [codeOf(lengths.slice(0, literalCount)), codeOf(lengths.slice(literalCount, total))];
}

/** The number that a symbol and its extra bits stand for. Every `group` symbols take one bit more. */
function readNumber(input: BitReader, symbol: number, group: number): number {
  const extraBits = Math.floor(symbol / group) - 1;
  return extraBits < 1 ? symbol : ((group + (symbol % group)) << extraBits) + input.bits(extraBits);
}

function readCodedBlock(
  input: BitReader,
  output: Output,
  [literals, distances]: [Code, Code],
): void {
  for (let symbol; (symbol = input.symbol(literals)) !== END_OF_BLOCK;) {
    if (symbol < END_OF_BLOCK) {
      output.push(symbol);
      continue;
    }
    if (symbol > LAST_LENGTH_SYMBOL) throw damaged('it has an invalid length.');
    const length =
      symbol === LAST_LENGTH_SYMBOL ? LONGEST_MATCH : 3 + readNumber(input, symbol - 257, 4);
    const distanceSymbol = input.symbol(distances);
    if (distanceSymbol > LAST_DISTANCE_SYMBOL) throw damaged('it has an invalid distance.');
    output.repeat(length, 1 + readNumber(input, distanceSymbol, 2));
  }
}

function readStoredBlock(input: BitReader, output: Output): void {
  input.skipToByte();
  const length = input.bits(16);
  if (length + input.bits(16) !== 0xffff) throw damaged('it has an invalid length.');
  for (let count = 0; count < length; count++) output.push(input.bits(8));
}

/**
 * `streamLength` is how many bytes of `packed` the stream takes up; any after it are not read. Throws
 * `damaged`, or `too-long` as soon as it would unpack more than `limit` bytes.
 */
export function inflate(
  packed: Uint8Array,
  limit: number,
): { bytes: Uint8Array; streamLength: number } {
  const [input, output] = [new BitReader(packed), new Output(limit)];
  for (let isLast = 0; !isLast;) {
    isLast = input.bits(1);
    const type = input.bits(2);
    if (type === STORED) readStoredBlock(input, output);
    else if (type === FIXED) readCodedBlock(input, output, FIXED_CODES);
    else if (type === DYNAMIC) readCodedBlock(input, output, readCodes(input));
    else throw damaged('it has an invalid block type.');
  }
  return { bytes: output.bytes, streamLength: input.bytesRead };
}
