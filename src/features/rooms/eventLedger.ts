/** Ensures that an event is shown once, however often a rollback replays its tick. */
import type { GameEvent, GameState } from '../../game/core/rules.js';

/** A correction may move an event by so many ticks, and it is still the same one. */
const DRIFT_TICKS = 15;

interface Entry {
  readonly key: string;
  readonly tick: number;
}

/** An event's identity. It leaves out the position, which a correction may change. */
function keyOf(event: GameEvent): string {
  const { type, side, player } = event as GameEvent & Record<string, unknown>;
  return [type, side, player].join();
}

/** Removes the entry that is this event, and says whether there was one. */
function take(entries: Entry[], key: string, tick: number): boolean {
  const index = entries.findIndex(
    (entry) => entry.key === key && Math.abs(entry.tick - tick) <= DRIFT_TICKS,
  );
  return index >= 0 && entries.splice(index, 1).length > 0;
}

export class EventLedger {
  /** Shown, but not yet confirmed. */
  #foreseen: Entry[] = [];

  /** Returns the events of a confirmed tick that have not been shown yet. */
  confirm({ tick, events = [] }: GameState): GameEvent[] {
    this.#foreseen = this.#foreseen.filter((entry) => entry.tick + DRIFT_TICKS >= tick);
    return events.filter((event) => !take(this.#foreseen, keyOf(event), tick));
  }

  /** The same for all the predicted ticks, as they now stand. */
  foresee(states: readonly GameState[], isForeseen: (event: GameEvent) => boolean): GameEvent[] {
    const unmatched = [...this.#foreseen];
    // A game that is over gives the same state again.
    return [...new Set(states)].flatMap(({ tick, events = [] }) =>
      events.filter((event) => {
        const key = keyOf(event);
        return (
          isForeseen(event) && !take(unmatched, key, tick) && this.#foreseen.push({ key, tick })
        );
      }),
    );
  }
}
