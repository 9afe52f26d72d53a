/** Checks on values that come from outside. Each returns the good value or throws. */

const MAX_QUOTED_LENGTH = 40;

/** `Object` for a plain object or a class instance; else `Set`, `Promise`, `Null` and so on. */
const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

const shorten = (text: string): string =>
  text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;

function quote(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value) {
    const tag = tagOf(value);
    return tag === 'Object' ? 'an object' : `${/^[AEIO]/.test(tag) ? 'an' : 'a'} ${tag}`;
  }
  if (typeof value === 'bigint') return shorten(`${value}n`);
  return typeof value === 'string' ? `"${shorten(value)}"` : shorten(String(value));
}

/** `name` is shortened too, since it may hold a field's name from outside. */
export function refuse(name: string, value: unknown, allowed: string): never {
  throw new Error(`${shorten(name)} must be ${allowed}, but is ${quote(value)}.`);
}

export function checkNumber(name: string, value: unknown): number {
  return Number.isFinite(value) ? (value as number) : refuse(name, value, 'a finite number');
}

export function checkWholeNumber(name: string, value: unknown, min: number, max: number): number {
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
  return fits ? value : refuse(name, value, `a whole number from ${min} to ${max}`);
}

export function checkBoolean(name: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(name, value, 'true or false');
}

export function checkText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(name, value, 'text');
}

/** Letter case and surrounding space make no difference. */
export function checkChoice<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T {
  const wanted = typeof value === 'string' && value.trim().toLowerCase();
  const found = choices.find((choice) => choice.toLowerCase() === wanted);
  return found ?? refuse(name, value, `one of ${choices.join(', ')}`);
}

/** Some of `choices`, from a list or from words between spaces or commas. */
export function checkChoices<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
): T[] {
  const words = typeof value === 'string' ? (value.match(/[^\s,;]+/g) ?? []) : value;
  if (!Array.isArray(words)) refuse(name, value, `a list of any of ${choices.join(', ')}`);
  return words.map((word) => checkChoice(`A name in ${name}`, word, choices));
}

/** An object's entries, without those that are `undefined`. */
export function checkEntries(name: string, value: unknown): [string, unknown][] {
  // A Set, a Map or a Promise has no fields, and would pass for an empty object.
  if (!['Object', 'Module'].includes(tagOf(value))) refuse(name, value, 'an object');
  return Object.entries(value as object).filter(([, field]) => field !== undefined);
}

/** As `checkEntries`, but it throws on a field that is not in `fields`. */
export function checkFields<T extends string>(
  name: string,
  value: unknown,
  fields: readonly T[],
): [T, unknown][] {
  const entries = checkEntries(name, value) as [T, unknown][];
  for (const [field] of entries) {
    if (!fields.includes(field)) refuse(`A name in ${name}`, field, `one of ${fields.join(', ')}`);
  }
  return entries;
}

/** Reads a number in a tick's input. It never throws: anything else gives `fallback`. */
export function numberOr(value: unknown, fallback: number): number {
  return typeof value === 'number' && !Number.isNaN(value) ? value : fallback;
}
