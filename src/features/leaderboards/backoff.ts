import { ServerRefusal } from '../../online/api.js';

const FIRST_MS = 3000;
const LONGEST_MS = 5 * 60 * 1000;

/** How long to wait after so many failures in a row. Partly random, so that players do not all come back at once. */
export function backoffMs(failures: number, error: unknown): number {
  const asked = error instanceof ServerRefusal ? error.retryAfterMs : 0;
  const wait = Math.min(LONGEST_MS, Math.max(asked, FIRST_MS * 2 ** (failures - 1)));
  return wait * (1 + Math.random() / 2);
}
