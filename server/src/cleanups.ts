/** What a server has opened, so that it is all closed after a failed start as well as at the end. */
export interface Cleanups {
  add(cleanup: () => unknown): void;
  /** Runs each, the latest first, even if one throws. Then throws the first error, if any. */
  run(): Promise<void>;
}

export function createCleanups(): Cleanups {
  const cleanups: (() => unknown)[] = [];
  return {
    add: (cleanup) => void cleanups.unshift(cleanup),
    async run() {
      const errors: unknown[] = [];
      for (const cleanup of cleanups.splice(0)) {
        try {
          await cleanup();
        } catch (error) {
          errors.push(error);
        }
      }
      if (errors.length > 0) throw errors[0];
    },
  };
}
