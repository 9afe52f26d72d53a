/**
 * A run's turns: the ticks at which the player pressed a button, moved a stick to another side, or
 * reversed the pointer. Small noise on the inputs does not change them.
 */
import { hashOf } from '../../../src/game/core/random.js';
import { seconds } from '../../../src/game/core/rules.js';
import type { BoundReplay } from '../../../src/game/replay/decode.js';
import { bytesAt, changesOf } from './inputs.js';

/** A stick is pushed from `PUSHED`, until it is back within `RELEASED`. */
const [PUSHED, RELEASED] = [0.35, 0.2];
/** How far a pointer must come back to have reversed, in cells. A hand trembles less. */
const REVERSAL = 1.5;
/** The same turn again this soon is a bounce. No finger presses 15 times a second. */
const BOUNCE_TICKS = 4;
/** Only this much is read, which bounds the work. A copy on a shared seed must copy the start. */
const READ_TICKS = seconds(300);

/** A turn is one number: its kind, and below that its tick. Sorted, turns are grouped by kind. */
const TICK_BITS = 16;
const KINDS = 0x7fff;

export type Turns = Int32Array;

export const tickOfTurn = (turn: number): number => turn & ((1 << TICK_BITS) - 1);

/** One field of the input, such as `move`. */
interface Control {
  readonly path: string;
  readonly fields: Record<string, Control>;
  heading: unknown;
  /** Set once its value has been outside a stick's range: the furthest that it has gone along its heading. */
  furthest?: number;
}

const controlAt = (path: string): Control => ({ path, fields: {}, heading: 0 });

function stickHeading(value: number, { heading }: Control): number {
  const threshold = Math.sign(value) === heading ? RELEASED : PUSHED;
  return Math.abs(value) < threshold ? 0 : Math.sign(value);
}

function pointerHeading(place: number, control: Control): unknown {
  const gap = place - (control.furthest ??= place);
  if (Math.sign(gap) !== control.heading && Math.abs(gap) < REVERSAL) return control.heading;
  control.furthest = place;
  return Math.sign(gap);
}

function headingOf(value: unknown, control: Control): unknown {
  if (typeof value !== 'number') return value ?? control.heading;
  const isPointer = control.furthest !== undefined || Math.abs(value) > 2;
  return isPointer ? pointerHeading(value, control) : stickHeading(value, control);
}

/** Calls `visit` with each plain value in an input, and the control that it belongs to. */
function forEachField(
  value: unknown,
  control: Control,
  visit: (value: unknown, control: Control) => void,
): void {
  if (typeof value !== 'object' || !value) return visit(value, control);
  for (const name in value) {
    const field = (control.fields[name] ??= controlAt(`${control.path}.${name}`));
    forEachField(value[name as never], field, visit);
  }
}

export function turnsOf(bound: BoundReplay): Turns {
  const controls = controlAt('');
  const latest = new Map<number, number>();
  const turns: number[] = [];
  for (const tick of changesOf(bound)) {
    if (tick >= READ_TICKS) break;
    forEachField(bound.engine.codec.unpack(bytesAt(bound, tick)), controls, (value, control) => {
      const [before, heading] = [control.heading, headingOf(value, control)];
      control.heading = heading;
      if (heading === before || heading === false) return;
      const kind = hashOf(`${control.path} ${heading}`) % KINDS;
      if (tick - (latest.get(kind) ?? -Infinity) < BOUNCE_TICKS) return;
      latest.set(kind, tick);
      turns.push((kind << TICK_BITS) | tick);
    });
  }
  return Int32Array.from(turns).sort();
}

/** The earliest of them, as the text that the database keeps. */
export function packTurns(turns: Turns, count: number): string {
  const earliest = turns.toSorted((a, b) => tickOfTurn(a) - tickOfTurn(b)).slice(0, count);
  return Buffer.from(earliest.sort().buffer).toString('base64');
}

export function unpackTurns(text: string): Turns {
  const { buffer, byteOffset, length } = Buffer.from(text, 'base64');
  return new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
}
