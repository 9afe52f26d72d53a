/** The host page's own functions: its callbacks and its controller. */

/** A callback's name, and its argument. That gets the shell's `game`, unless it has its own. */
export type CallbackCall = readonly [name: string, detail: object];

type HostFunction = (...given: unknown[]) => unknown;

export class Host {
  /** The latest props, as the site wrote them. */
  #props: object = {};
  readonly #game: string;
  readonly #queue: CallbackCall[] = [];
  #isBusy = false;

  constructor(game: string) {
    this.#game = game;
  }

  follow(props: object): void {
    this.#props = props;
  }

  functionOf(name: string): HostFunction | undefined {
    return (this.#props as Record<string, HostFunction | null>)[name] ?? undefined;
  }

  /** Calls callbacks, in order. One may restart the game, and the calls that this causes come after. */
  emit(...calls: CallbackCall[]): void {
    this.#queue.push(...calls);
    if (this.#isBusy || this.#queue.length === 0) return;
    this.#isBusy = true;
    for (const [name, detail] of this.#queue) {
      try {
        this.functionOf(name)?.({ game: this.#game, ...detail });
      } catch (error) {
        // The site's own bug: it goes to the site's error handling, and the game goes on.
        reportError(error);
      }
    }
    this.#queue.length = 0;
    this.#isBusy = false;
  }

  /** Holds all calls back until `work` is done, so that no callback sees or changes a half-made frame. */
  batch(work: () => void): void {
    if (this.#isBusy) return work();
    this.#isBusy = true;
    try {
      work();
    } finally {
      this.#isBusy = false;
      this.emit();
    }
  }
}
