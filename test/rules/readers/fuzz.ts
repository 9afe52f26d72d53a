import fc from 'fast-check';

/** The same cases in every run. The test's timeout is the cap on their time. */
export const fuzz = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 1, numRuns });

/** A list after a few edits, each of which replaces some items with others. */
export const edited = (items, piece) =>
  fc
    .array(fc.tuple(fc.nat(items.length), fc.nat(3), fc.array(piece, { maxLength: 3 })), {
      maxLength: 4,
    })
    .map((edits) => edits.reduce((list, [at, cut, add]) => list.toSpliced(at, cut, ...add), items));

const ODD = ['\n', '\r\n', ' ', '\t', '\0', '\ufeff', '\u200b', '\u2028', '\ud83d', 'İ', '…', '—'];

/** Valid texts with a few edits, texts made of the format's own `pieces`, and noise. */
export function textsLike(samples, pieces) {
  const piece = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...pieces) },
    fc.constantFrom(...ODD),
  );
  const mutants = fc.oneof(...samples.map((sample) => edited([...sample], piece)));
  return fc.oneof(
    { weight: 4, arbitrary: mutants.map((list) => list.join('')) },
    fc.string({ unit: piece, maxLength: 80, size: 'max' }),
    fc.string({ unit: 'binary' }),
  );
}

export const bytesLike = (...samples) =>
  fc.oneof(
    ...samples.map((sample) =>
      edited([...sample], fc.nat(255)).map((list) => Uint8Array.from(list)),
    ),
    fc.uint8Array({ maxLength: 64 }),
  );

/** What `read` gives, or undefined if it throws an error that `isOwn`. Any other error fails the test. */
export function valueOr(isOwn, read) {
  try {
    return read();
  } catch (error) {
    if (!isOwn(error)) throw error;
  }
}
