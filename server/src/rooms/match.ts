/** One match, by the real rules. It knows seats and ticks, and nothing of sockets. */
import { seconds, type GameSetup } from '../../../src/game/core/rules.js';
import { packSeat, seatWidth, type Bot, type SeatedRules } from '../../../src/game/core/seats.js';
import { Recording } from '../../../src/game/replay/recording.js';
import type { InputPacket, TickPacket } from '../../../src/online/rooms/packets.js';
import { COUNTDOWN_TICKS, MAX_LEAD_TICKS } from '../../../src/online/rooms/protocol.js';

/** After so long without a packet, as from a hidden tab, a bot stands in. */
const SILENT_TICKS = seconds(0.5);

interface SeatState {
  /** The seat is a bot's own. */
  readonly isBot: boolean;
  bot: Bot | undefined;
  /** What the player last sent. It serves for any tick that they send nothing for in time. */
  readonly held: Uint8Array;
  readonly coming: Map<number, Uint8Array>;
  heardTick: number;
  offset: number | undefined;
}

export class Match {
  /** Below 1 during the countdown. */
  tick = -COUNTDOWN_TICKS;
  readonly recording: Recording;
  readonly #rules: SeatedRules;
  readonly #seats: SeatState[];
  readonly #width: number;
  readonly #bytes: Uint8Array;
  #reportedTick = 0;

  constructor(game: string, rules: SeatedRules, setup: Required<GameSetup>, bots: boolean[]) {
    this.#rules = rules;
    this.recording = new Recording(game, rules.engine, setup);
    const width = (this.#width = seatWidth(rules.engine, this.recording.state, bots.length));
    this.#bytes = new Uint8Array(width * bots.length);
    this.#seats = bots.map((isBot, seat) => ({
      isBot,
      bot: isBot ? rules.createBot(seat, setup.difficulty) : undefined,
      held: new Uint8Array(width),
      coming: new Map(),
      heardTick: 0,
      offset: undefined,
    }));
  }

  get isOver(): boolean {
    return this.recording.state.over;
  }

  hasStandIn(seat: number): boolean {
    const { isBot, heardTick } = this.#seats[seat] as SeatState;
    return !isBot && this.tick - heardTick > SILENT_TICKS;
  }

  /** What is too far ahead is dropped. What is late changes no tick that has been played. */
  receive(seat: number, { stamp, firstTick, inputs }: InputPacket): void {
    const state = this.#seats[seat] as SeatState;
    const width = this.#width;
    state.heardTick = Math.max(0, this.tick);
    state.offset = this.tick - stamp;
    for (let at = 0, tick = firstTick; at + width <= inputs.length; at += width, tick++) {
      const input = inputs.subarray(at, at + width);
      if (tick <= Math.max(0, this.tick)) state.held.set(input);
      else if (tick <= Math.max(0, this.tick) + 2 * MAX_LEAD_TICKS)
        state.coming.set(tick, new Uint8Array(input));
    }
  }

  #inputOf(seat: number): Uint8Array {
    const own = this.#seats[seat] as SeatState;
    own.held.set(own.coming.get(this.tick) ?? []);
    own.coming.delete(this.tick);
    if (!own.isBot)
      own.bot = this.hasStandIn(seat)
        ? (own.bot ?? this.#rules.createBot(seat, 'easy'))
        : undefined;
    const { state } = this.recording;
    return own.bot
      ? packSeat(this.#rules.engine, state, own.bot.play(state), seat, this.#width)
      : own.held;
  }

  step(): void {
    if (++this.tick < 1) return;
    for (let seat = 0; seat < this.#seats.length; seat++)
      this.#bytes.set(this.#inputOf(seat), seat * this.#width);
    // The recording packs it again, which brings any bytes within what a player could have sent.
    this.recording.step(this.#rules.engine.codec.unpack(this.#bytes));
  }

  #ticksAfter(tick: number): Uint8Array {
    return this.recording.toReplay().inputs.subarray(tick * this.#bytes.length);
  }

  /** The ticks since the last report. */
  report(): TickPacket {
    const offsets = this.#seats.map(({ offset }) => offset);
    const inputs = this.#ticksAfter(this.#reportedTick);
    for (const seat of this.#seats) seat.offset = undefined;
    this.#reportedTick = Math.max(0, this.tick);
    return { tick: this.tick, offsets, inputs };
  }

  /** All the ticks so far, for a player who has come back with a clock of their own. */
  catchUp(seat: number): TickPacket {
    (this.#seats[seat] as SeatState).offset = undefined;
    const offsets = this.#seats.map(() => undefined);
    return { tick: this.tick, offsets, inputs: this.#ticksAfter(0) };
  }
}
