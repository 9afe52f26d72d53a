const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value as object | undefined)?.constructor === Object;

/** Whether two values are one, or are plain objects or lists with the same members. */
export const isShallowEqual = (a: unknown, b: unknown): boolean =>
  Object.is(a, b) ||
  (isPlain(a) &&
    isPlain(b) &&
    Object.keys(a).length === Object.keys(b).length &&
    Object.keys(a).every((key) => key in b && Object.is(a[key], b[key])));
