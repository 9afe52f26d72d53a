/** A match as a player sees it: the ticks that the server has confirmed, and those predicted beyond. */
import type { EngineTypes } from '../../game/core/engine.js';
import { packSeat, seatWidth, type SeatedRules } from '../../game/core/seats.js';
import type { Recording } from '../../game/replay/recording.js';
import type { TickPacket } from '../../online/roomPackets.js';
import type { Prediction } from './prediction.js';

export class Timeline<T extends EngineTypes> {
  /** The state after each unconfirmed tick. */
  predicted: T['state'][] = [];
  readonly width: number;
  /** The player's input for each of those ticks. */
  #own: Uint8Array[] = [];
  /** Every seat's, in the last confirmed tick. */
  #lastInputs: Uint8Array;

  constructor(
    /** Of the confirmed ticks alone. */
    readonly recording: Recording<T>,
    private readonly engine: SeatedRules<T>['engine'],
    private readonly guess: Prediction<T>['guess'],
    private readonly seat: number,
    private readonly seats: number,
  ) {
    this.width = seatWidth(engine, recording.state, seats);
    this.#lastInputs = new Uint8Array(this.width * seats);
  }

  get confirmed(): T['state'] {
    return this.recording.state;
  }

  get head(): T['state'] {
    return this.predicted.at(-1) ?? this.confirmed;
  }

  /** Counted, since the last predicted state's tick stops at a predicted game over, which may be wrong. */
  get headTick(): number {
    return this.confirmed.tick + this.predicted.length;
  }

  #step(state: T['state'], own: Uint8Array): T['state'] {
    const { engine, width } = this;
    const bytes = this.#lastInputs.slice();
    for (let seat = 0; seat < this.seats; seat++) {
      const guess = seat === this.seat ? undefined : this.guess?.(state, seat);
      if (guess) bytes.set(packSeat(engine, state, guess, seat, width), seat * width);
    }
    bytes.set(own, this.seat * width);
    return engine.step(state, engine.codec.unpack(bytes));
  }

  /** Plays one more tick. Returns the player's part of the input, packed. */
  predict(input: T['input']): Uint8Array {
    const own = packSeat(this.engine, this.head, input, this.seat, this.width);
    this.predicted.push(this.#step(this.head, own));
    this.#own.push(own);
    return own;
  }

  /** Applies the server's inputs, and predicts the rest again from there. Returns the newly confirmed states. */
  confirm({ tick, inputs }: TickPacket): T['state'][] {
    const states: T['state'][] = [];
    const size = this.#lastInputs.length;
    // Count from the end, since a player who reconnects is sent ticks that they already have.
    const start = inputs.length - size * Math.max(0, tick - this.confirmed.tick);
    if (start < 0) throw new Error('The server has left out some ticks.');
    for (let at = start; at < inputs.length; at += size) {
      this.#lastInputs = inputs.slice(at, at + size);
      states.push(this.recording.step(this.engine.codec.unpack(this.#lastInputs)));
    }
    if (states.length === 0) return states;

    this.#own = this.confirmed.over ? [] : this.#own.slice(states.length);
    let state = this.confirmed;
    this.predicted = this.#own.map((own) => (state = this.#step(state, own)));
    return states;
  }
}
