/** `randomUUID` would not do: it is missing on a page served over plain HTTP. */
export const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(6)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
