/** Freezes a value and all that it holds. What is frozen already is skipped, so a tick's state is cheap. */
export function freeze<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}
