import type { Cleanup } from '../devices/listen.js';

/** Typed events. Listeners are called at once, in the order in which they were added. */
export interface Emitter<Events> {
  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): Cleanup;
  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void;
}

export function createEmitter<Events>(): Emitter<Events> {
  const listeners: { [Name in keyof Events]?: Set<(detail: Events[Name]) => void> } = {};
  return {
    on(name, listener) {
      const named = (listeners[name] ??= new Set());
      named.add(listener);
      return () => void named.delete(listener);
    },
    emit: (name, detail) => listeners[name]?.forEach((listener) => listener(detail)),
  };
}
