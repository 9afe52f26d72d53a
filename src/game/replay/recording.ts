import { engineOfVersion, firstStateOf, type Engine, type EngineTypes } from '../core/engine.js';
import { inPlaceOf } from '../core/step.js';
import { MAX_COMMANDS, MAX_TICKS, checkLength, type Replay, type TimedCommand } from './replay.js';

const FIRST_BYTES = 1024;

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Plays a game and records it. Each input is packed before it is played, so the replay plays the same. */
export class Recording<T extends EngineTypes = EngineTypes> {
  readonly #engine: Engine<T>;
  readonly #heading: Pick<Replay<T>, 'game' | 'rules' | 'setup'>;
  #state: T['state'];
  #inputs = new Uint8Array(FIRST_BYTES);
  #length = 0;
  #commands: TimedCommand<T>[] = [];

  /** Throws on a setup that no release has accepted. */
  constructor(game: string, engine: Engine<T>, setup: T['setup']) {
    this.#state = firstStateOf(engine, setup);
    this.#engine = engine;
    this.#heading = { game, rules: engine.version, setup: copyOf(setup) };
  }

  /** Goes on from a replay's last state, by the version of the rules that the replay began with. */
  static after<T extends EngineTypes>(
    replay: Replay<T>,
    engine: Engine<T>,
    state: T['state'],
  ): Recording<T> {
    const played = engineOfVersion(engine, replay.rules) ?? engine;
    const recording = new Recording(replay.game, played, replay.setup);
    recording.#state = state;
    recording.#inputs = replay.inputs.slice();
    recording.#length = replay.inputs.length;
    recording.#commands = [...replay.commands];
    return recording;
  }

  get state(): T['state'] {
    return this.#state;
  }

  /** The game has passed a replay's limits. It goes on, but is no longer recorded. */
  get isTooLong(): boolean {
    return this.#state.tick > MAX_TICKS || this.#commands.length > MAX_COMMANDS;
  }

  /** Pass `inPlace` only if nobody holds the state that the last tick gave. */
  step(input?: T['input'], inPlace = false): T['state'] {
    if (this.#state.over) return this.#state;
    const { codec } = this.#engine;
    const packed = codec.pack(input, this.#state);
    // Past the limit, the start of the buffer is reused to round each input.
    const start = this.isTooLong ? 0 : this.#length;
    this.#length = start + packed.length;
    if (this.#length > this.#inputs.length) {
      const larger = new Uint8Array(FIRST_BYTES + 2 * start);
      larger.set(this.#inputs);
      this.#inputs = larger;
    }
    this.#inputs.set(packed, start);
    const rounded = codec.unpack(this.#inputs.subarray(start, this.#length));
    const { step } = this.#engine;
    return (this.#state = (inPlace ? inPlaceOf(step) : step)(this.#state, rounded));
  }

  /** Throws on a bad command. One that has no effect is not recorded. */
  apply(command: T['command']): T['state'] {
    const before = this.#state;
    this.#state = this.#engine.apply(before, command);
    if (this.#state !== before && !this.isTooLong) {
      this.#commands.push({ ...copyOf(command), tick: before.tick });
    }
    return this.#state;
  }

  /** Each tick's packed input in turn. */
  get inputs(): Uint8Array {
    return this.#inputs.subarray(0, this.#length);
  }

  /** The game so far. Throws if it is too long. */
  toReplay(): Replay<T> {
    const { tick: ticks } = this.#state;
    checkLength(ticks, this.#commands.length);
    return { ...this.#heading, ticks, inputs: this.inputs, commands: [...this.#commands] };
  }
}
