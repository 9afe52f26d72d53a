/** Reads a replay's text. Nothing in it is trusted: a bad one throws a `ReplayError`. */
import { base64urlnopad, utf8 } from '@scure/base';
import { checkEntries, checkText, checkWholeNumber, refuse } from '../core/check.js';
import { engineOfVersion, firstStateOf, type Engine, type EngineTypes } from '../core/engine.js';
import { CLASSIC } from '../core/rules.js';
import { isRulesError } from '../core/rulesError.js';
import { END_OF_HEADER, LONGEST_REST } from './encode.js';
import { unseal } from './envelope.js';
import { inflate } from './inflate.js';
import {
  checkLength,
  damaged,
  MAX_TEXT_LENGTH,
  MAX_UNPACKED_BYTES,
  mismatch,
  newer,
  ReplayError,
  tooLong,
  type Replay,
  type TimedCommand,
} from './replay.js';

/** A real header is nested four deep. A far deeper one would overflow the stack of `JSON.stringify`. */
const MAX_DEPTH = 32;

/** A replay whose inputs are still in tracks: only its engine knows how many there must be. */
export interface DecodedReplay extends Omit<Replay, 'inputs'> {
  readonly mode: string;
  readonly tracks: Uint8Array;
}

/** Runs `read`, and reports what it throws as a damaged replay, unless the rules are at fault. */
export function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof ReplayError || isRulesError(cause)) throw cause;
    throw damaged((cause as Error | undefined)?.message ?? String(cause), { cause });
  }
}

const checkObject = (name: string, value: unknown): Record<string, unknown> =>
  Object.fromEntries(checkEntries(name, value));

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((field) => isDeeperThan(depth - 1, field)));

function readHeader(
  bytes: Uint8Array,
): Pick<DecodedReplay, 'setup' | 'mode' | 'ticks' | 'commands'> {
  if (bytes.length > MAX_TEXT_LENGTH) throw tooLong('2 MB of setup and commands');
  const header = checkObject('Its header', JSON.parse(utf8.encode(bytes)));
  if (isDeeperThan(MAX_DEPTH, header)) throw damaged('its header is nested too deeply.');
  const setup = checkObject('setup', header.setup);
  const ticks = checkWholeNumber('ticks', header.ticks, 0, Number.MAX_SAFE_INTEGER);
  const commands = Array.isArray(header.commands)
    ? (header.commands as TimedCommand[])
    : refuse('commands', header.commands, 'a list');
  checkLength(ticks, commands.length);
  commands.reduce((earliest, command) => {
    const { type, tick } = checkObject('A command', command);
    checkText('A command’s type', type);
    return checkWholeNumber('A command’s tick', tick, earliest, ticks);
  }, 0);
  return { setup, mode: checkText('mode', setup.mode ?? CLASSIC), ticks, commands };
}

export const decodeReplay = (text: unknown): DecodedReplay =>
  orDamaged(() => {
    const { game, rules, isDeflated, body } = unseal(text);
    const packed = base64urlnopad.decode(body);
    const bytes = isDeflated ? inflate(packed, MAX_UNPACKED_BYTES).bytes : packed;
    const end = bytes.indexOf(END_OF_HEADER);
    if (end < 0) throw damaged('it has no header.');
    return { game, rules, ...readHeader(bytes.subarray(0, end)), tracks: bytes.subarray(end + 1) };
  });

/** Undoes `writeTracks`. */
function readTracks({ tracks, ticks }: DecodedReplay, width: number): Uint8Array {
  const misfit = (): Error => damaged('its inputs do not fit its length.');
  // `ticks` is only a claim, so nothing is allocated for more than the tracks could hold.
  if (ticks * width > (tracks.length / 2) * LONGEST_REST) throw misfit();
  const inputs = new Uint8Array(ticks * width);
  let next = 0;
  for (let track = 0; track < width; track++) {
    for (let tick = 0, value = 0; tick < ticks;) {
      const change = tracks[next++] ?? 0;
      const end = tick + (change ? 1 : (tracks[next++] ?? 0));
      if (end === tick || end > ticks) throw misfit();
      value = (value + change) % 256;
      for (; tick < end; tick++) inputs[tick * width + track] = value;
    }
  }
  if (next !== tracks.length) throw misfit();
  return inputs;
}

/** Finds the version that played a replay, from the newest engine of its game and mode. */
export function checkEngine<T extends EngineTypes>(
  { game, rules }: DecodedReplay,
  newest: Engine<T> | undefined,
): Engine<T> {
  if (!newest || rules > newest.version) throw newer();
  if (rules < 1) throw damaged(`its rules never had a version ${rules}.`);
  const engine = engineOfVersion(newest, rules);
  if (!engine) throw mismatch(`needs version ${rules} of the rules of ${game}, which is not kept`);
  return engine;
}

/** A replay that is ready to play. */
export interface BoundReplay<T extends EngineTypes = EngineTypes> {
  readonly replay: Replay<T>;
  /** The version that played it, which may not be the newest. */
  readonly engine: Engine<T>;
  readonly first: T['state'];
}

/** Makes a replay ready to play. `newest` is the engine of its game and mode, if there is one. */
export function bindReplay<T extends EngineTypes>(
  decoded: DecodedReplay,
  newest: Engine<T> | undefined,
): BoundReplay<T> {
  const { game, rules, setup, ticks, commands } = decoded;
  const engine = checkEngine(decoded, newest);
  const first = orDamaged(() => firstStateOf(engine, setup));
  const inputs = readTracks(decoded, engine.codec.pack(undefined, first).length);
  return { replay: { game, rules, setup, ticks, commands, inputs }, engine, first };
}
