import { useEffect, useState } from 'react';

export interface Request<T> {
  readonly value?: T;
  readonly error?: unknown;
  /** Asks again. What it had stays on show meanwhile. */
  retry(): void;
}

/** Runs `load` again whenever it is another function. */
export function useRequest<T>(load: () => Promise<T>): Request<T> {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setOutcome({ value }),
      (error: unknown) => isWanted && setOutcome(({ value }) => ({ value, error })),
    );
    return () => void (isWanted = false);
  }, [load, attempt]);
  return { ...outcome, retry: () => setAttempt(attempt + 1) };
}
