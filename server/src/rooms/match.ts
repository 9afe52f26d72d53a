/** One match, by the real rules. It knows seats and ticks, and nothing of sockets. */
import { seconds, type SharedSetup } from '../../../src/game/core/rules.js';
import { packSeat, seatWidth, type Bot, type SeatedRules } from '../../../src/game/core/seats.js';
import { Recording } from '../../../src/game/replay/recording.js';
import type { InputPacket, TickPacket } from '../../../src/online/roomPackets.js';
import {
  BATCH_TICKS,
  COUNTDOWN_TICKS,
  MAX_LEAD_TICKS,
  type Absence,
} from '../../../src/online/roomProtocol.js';

/** A bot takes over a seat that sends no packet for this long, as a hidden tab does. */
const SILENT_TICKS = seconds(0.5);
/** A player who is silent for this long at the end counts as having left, and cannot win. */
const GONE_TICKS = seconds(5);
const RING_TICKS = 2 * MAX_LEAD_TICKS;

function copy(from: Uint8Array, start: number, to: Uint8Array, at: number, length: number): void {
  for (let index = 0; index < length; index++) to[at + index] = from[start + index] as number;
}

interface SeatState {
  /** The seat belongs to a bot, and not to a player who is away. */
  readonly isBot: boolean;
  bot: Bot | undefined;
  /** The player's last input. It is repeated for any tick whose input does not arrive in time. */
  readonly held: Uint8Array;
  /** A ring buffer of inputs and their ticks. It avoids allocation in the server's hottest code. */
  readonly coming: Uint8Array;
  readonly comingTicks: Int32Array;
  heardTick: number;
  standInTicks: number;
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

  constructor(game: string, rules: SeatedRules, setup: SharedSetup, bots: boolean[]) {
    this.#rules = rules;
    this.recording = new Recording(game, rules.engine, setup);
    const width = (this.#width = seatWidth(rules.engine, this.recording.state, bots.length));
    this.#bytes = new Uint8Array(width * bots.length);
    this.#seats = bots.map((isBot, seat) => ({
      isBot,
      bot: isBot ? rules.createBot(seat, setup.difficulty) : undefined,
      held: new Uint8Array(width),
      coming: new Uint8Array(RING_TICKS * width),
      comingTicks: new Int32Array(RING_TICKS),
      heardTick: 0,
      standInTicks: 0,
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

  /** Call it when the match ends. A player who closed their tab is not connected, though their seat is still kept. */
  absenceOf(seat: number, isConnected: boolean): Absence {
    const { isBot, heardTick, standInTicks } = this.#seats[seat] as SeatState;
    const hasLeft = !isBot && (!isConnected || this.tick - heardTick > GONE_TICKS);
    return { hasLeft, botTicks: standInTicks };
  }

  /** Inputs too far ahead are dropped. Late inputs change no tick that has been played. */
  receive(seat: number, { stamp, firstTick, inputs }: InputPacket): void {
    const state = this.#seats[seat] as SeatState;
    const width = this.#width;
    const played = (state.heardTick = Math.max(0, this.tick));
    state.offset = this.tick - stamp;
    const lastTick = Math.min(
      firstTick + Math.floor(inputs.length / width) - 1,
      played + RING_TICKS,
    );
    for (let at = 0, tick = firstTick; tick <= lastTick; at += width, tick++) {
      if (tick <= played) copy(inputs, at, state.held, 0, width);
      else {
        copy(inputs, at, state.coming, (tick % RING_TICKS) * width, width);
        state.comingTicks[tick % RING_TICKS] = tick;
      }
    }
  }

  #inputOf(seat: number): Uint8Array {
    const own = this.#seats[seat] as SeatState;
    const slot = this.tick % RING_TICKS;
    if (own.comingTicks[slot] === this.tick)
      copy(own.coming, slot * this.#width, own.held, 0, this.#width);
    if (!own.isBot)
      own.bot = this.hasStandIn(seat)
        ? (own.bot ?? this.#rules.createBot(seat, 'easy'))
        : undefined;
    if (own.bot && !own.isBot) own.standInTicks++;
    const { state } = this.recording;
    return own.bot
      ? packSeat(this.#rules.engine, state, own.bot.play(state), seat, this.#width)
      : own.held;
  }

  #step(): void {
    if (++this.tick < 1) return;
    for (let seat = 0; seat < this.#seats.length; seat++)
      copy(this.#inputOf(seat), 0, this.#bytes, seat * this.#width, this.#width);
    // The recording packs the input again, which clamps forged bytes to legal values.
    const input = this.#rules.engine.codec.unpack(this.#bytes);
    // A bot keeps earlier states, so play in place only without one. The first tick copies the first state.
    this.recording.step(input, this.tick > 1 && !this.#seats.some(({ bot }) => bot));
  }

  #ticksAfter(tick: number): Uint8Array {
    return this.recording.inputs.subarray(tick * this.#bytes.length);
  }

  /** Plays the next packet's ticks. They are sent together, so playing them together adds no delay. */
  advance(): TickPacket {
    const from = Math.max(0, this.tick);
    for (let count = 0; count < BATCH_TICKS && !this.isOver; count++) this.#step();
    const offsets = this.#seats.map(({ offset }) => offset);
    for (const seat of this.#seats) seat.offset = undefined;
    return { tick: this.tick, offsets, inputs: this.#ticksAfter(from) };
  }

  /** All the ticks so far, for a player who has reconnected. */
  catchUp(seat: number): TickPacket {
    (this.#seats[seat] as SeatState).offset = undefined;
    const offsets = this.#seats.map(() => undefined);
    return { tick: this.tick, offsets, inputs: this.#ticksAfter(0) };
  }
}
