/** Notices calls to the globals whose results differ between runs or between JavaScript engines. */
import INEXACT_MATH from './inexactMath.json';

type Globals = Record<string, object | undefined>;

const NOT_SEEDED = 'which is not seeded. Use createRandom';
const INEXACT = 'whose last digits differ between browsers. Use arithmetic and Math.sqrt';
const CLOCK = 'which reads a clock. Count ticks instead';

/** Wraps a function in place, and returns what puts it back. */
function spyOn(owner: object | undefined, name: string, onCall: () => void): () => void {
  const original = (owner as Record<string, unknown> | undefined)?.[name];
  if (!owner || typeof original !== 'function') return () => {};
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  const value = new Proxy(original, {
    apply(target, self, given) {
      onCall();
      return Reflect.apply(target, self, given);
    },
    construct(target, given, newTarget) {
      // `new Date(0)` reads no clock.
      if (given.length === 0) onCall();
      return Reflect.construct(target, given, newTarget);
    },
  });
  Reflect.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () =>
    descriptor
      ? Reflect.defineProperty(owner, name, descriptor)
      : Reflect.deleteProperty(owner, name);
}

/** Runs `work`, and describes each impure call to `onCall`. The globals are always restored. */
export function watchImpureCalls(onCall: (description: string) => void, work: () => void): void {
  const globals = globalThis as unknown as Globals;
  const watched = [
    ...INEXACT_MATH.map((name) => ['Math', name, name === 'random' ? NOT_SEEDED : INEXACT]),
    ['Date', 'now', CLOCK],
    ['performance', 'now', CLOCK],
    ['crypto', 'getRandomValues', NOT_SEEDED],
    ['crypto', 'randomUUID', NOT_SEEDED],
  ] as [string, string, string][];
  const restores: (() => void)[] = [];
  try {
    for (const [owner, name, why] of watched)
      restores.push(spyOn(globals[owner], name, () => onCall(`${owner}.${name}, ${why}`)));
    restores.push(spyOn(globals, 'Date', () => onCall(`Date, ${CLOCK}`)));
    work();
  } finally {
    for (const restore of restores) restore();
  }
}
