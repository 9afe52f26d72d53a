import type { GameEvent } from '../../game/core/rules.js';

/** What is known of the run on show beyond its state, which tells only how things stand now. */
export class RunLog {
  /** The player chose to keep it, so it is at stake however short it is. */
  isKept = false;
  readonly #eventCounts = new Map<string, number>();
  readonly #notes = new Set<string>();
  #notedTick = 0;

  count(events: readonly GameEvent[]): void {
    for (const { type } of events) this.#eventCounts.set(type, this.countOf(type) + 1);
  }

  countOf(type: string): number {
    return this.#eventCounts.get(type) ?? 0;
  }

  /** Takes the notes that have held since the last call, if any tick was played. Returns all so far. */
  note(tick: number, notes: readonly string[] = []): string[] {
    if (tick > this.#notedTick) notes.forEach((note) => this.#notes.add(note));
    this.#notedTick = tick;
    return [...this.#notes];
  }
}
