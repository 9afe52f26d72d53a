/** Finds the place where a value is not plain JSON, or where two values differ. */

const pathTo = (path: string, key: string): string =>
  /^[a-z_$][\w$]*$/i.test(key)
    ? `${path}.${key}`
    : `${path}[${/^\d+$/.test(key) ? key : JSON.stringify(key)}]`;

/** What a value is, if JSON cannot hold it. Its fields are not looked at. */
function nameIfNotJson(value: unknown): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : String(value);
  if (value === undefined) return 'undefined';
  if (typeof value !== 'object') return `a ${typeof value}`;
  if (Array.isArray(value)) return;
  // Not compared with `Object.prototype`, since a test runner may have several realms.
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (!prototype || !Object.getPrototypeOf(prototype)) return;
  return `an instance of ${prototype.constructor.name || 'a class'}`;
}

/** Says which part of `value` JSON would lose or change, such as `state.food is NaN`. */
export function findNonJson(value: unknown, name: string): string | undefined {
  const parents: unknown[] = [];
  const keys: string[] = [];
  const report = (what: string): string => `${keys.reduce(pathTo, name)} is ${what}`;

  function visit(part: unknown): string | undefined {
    const fault = nameIfNotJson(part);
    if (fault) return report(fault);
    if (typeof part !== 'object' || !part) return;
    if (parents.includes(part)) return report('a cycle');
    parents.push(part);
    // A list's `keys` has its holes too.
    for (const key of Array.isArray(part) ? part.keys() : Object.keys(part)) {
      keys.push(String(key));
      const found = visit((part as Record<string, unknown>)[key]);
      if (found) return found;
      keys.pop();
    }
    parents.pop();
  }
  return visit(value);
}

/** The path of the first difference between two JSON values, such as `state.body[0].x`. */
export function findDifference(a: unknown, b: unknown, path: string): string {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return path;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const key = Object.keys({ ...first, ...second }).find(
    (each) => JSON.stringify(first[each]) !== JSON.stringify(second[each]),
  );
  return key === undefined ? path : findDifference(first[key], second[key], pathTo(path, key));
}
