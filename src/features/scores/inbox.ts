/** What a player has earned in a shell. It waits here if the code that stores it has yet to come. */
import { memoizeWeakly } from '../../store/memoize.js';
import type { RunEnd } from '../../store/session/events.js';
import type { Shell } from '../../store/shell/shell.js';

/** A quiet award does not stop play to ask whether to keep it. */
export type Earning = ({ awards: readonly string[] } | { end: RunEnd }) & { isQuiet?: boolean };

class Inbox {
  #waiting: Earning[] = [];
  #reader: ((earning: Earning) => void) | undefined;

  put(earning: Earning): void {
    if (this.#reader) this.#reader(earning);
    else this.#waiting.push(earning);
  }

  open(reader: (earning: Earning) => void): void {
    this.#reader = reader;
    for (const earning of this.#waiting.splice(0)) reader({ ...earning, isQuiet: true });
  }
}

export const inboxOf = /* @__PURE__ */ memoizeWeakly<Shell, Inbox>(() => new Inbox());
