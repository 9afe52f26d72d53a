/**
 * The driver of a match in a room. It runs ahead of the server, so that the player's input counts
 * in the very tick in which they saw it, and rolls back when the server's inputs differ.
 */
import type { EngineTypes } from '../../game/core/engine.js';
import { clamp } from '../../game/core/geometry.js';
import { seconds, type GameEvent } from '../../game/core/rules.js';
import type { Driver, DriverTraits, Progress } from '../../store/session/drivers/driver.js';
import { EventLedger } from './eventLedger.js';
import { MatchClock } from './matchClock.js';
import type { InputPacket, TickPacket } from '../../online/roomPackets.js';
import type { Places, Prediction } from './prediction.js';
import { BATCH_TICKS, MAX_LEAD_TICKS } from '../../online/roomProtocol.js';
import { absorb, fade } from './smoothing.js';
import type { Timeline } from './timeline.js';

/** Within this many ticks of its target it runs at normal speed. Further off, it adds or skips ticks. */
const EASY_TICKS = 1;
const NUDGE_TICKS = 3;
/** A sound for what happened longer ago, as in a hidden tab, would only confuse. */
const STALE_TICKS = seconds(0.5);

/** The members that all of a room's drivers share, including the lobby's. */
export const ROOM_TRAITS = {
  canPause: false,
  countsForScore: false,
  showsScore: true,
  yieldsToPlayer: false,
  canRun: () => true,
  dispatch(): never {
    throw new Error('A room’s settings are its host’s, and fixed for the match.');
  },
} satisfies Partial<DriverTraits> & Pick<Driver, 'dispatch'>;

export interface MatchLink<T extends EngineTypes> {
  readonly seat: number;
  readonly timeline: Timeline<T>;
  readonly prediction: Prediction<T>;
  readInput(state: T['state']): T['input'];
  send(packet: InputPacket): void;
  /** Called for every tick that the server confirms, once and in order. */
  onConfirm(state: T['state']): void;
  /** In milliseconds. */
  now(): number;
}

export interface MatchDriver<T extends EngineTypes> extends Driver<T> {
  receive(packet: TickPacket): void;
}

export function createMatchDriver<T extends EngineTypes>(link: MatchLink<T>): MatchDriver<T> {
  const { seat, timeline, prediction } = link;
  const ledger = new EventLedger();
  let clock: MatchClock | undefined;
  let shifts: Places = new Map();
  let shown = timeline.confirmed;
  let due: { tick: number; event: GameEvent }[] = [];
  let unsent: number[] = [];
  let lastStamp = -Infinity;
  let ticksSinceNudge = 0;

  function present(): T['state'] {
    const { head, confirmed } = timeline;
    // Only the server ends a game.
    return confirmed.over
      ? confirmed
      : { ...prediction.present(head, confirmed, shifts), over: false };
  }

  /** How many ticks to play in a frame in which `ticks` have come due. */
  function paceFor(target: number, ticks: number): number {
    const behind = target - (timeline.headTick + ticks);
    const room = target < 1 ? 0 : MAX_LEAD_TICKS - timeline.predicted.length;
    if (behind > 2 * BATCH_TICKS) return Math.min(ticks + behind, room);
    // Space the adjustments out, so that a key never waits for more than one skipped tick.
    ticksSinceNudge += ticks;
    if (Math.abs(behind) <= EASY_TICKS || ticks === 0 || ticksSinceNudge < NUDGE_TICKS)
      return Math.min(ticks, room);
    ticksSinceNudge = 0;
    return Math.min(ticks + Math.sign(behind), room);
  }

  /** Even with no input in it, a packet shows that the player is there, and sets their clock. */
  function flush(stamp: number): void {
    const count = unsent.length / timeline.width;
    if (count < BATCH_TICKS && stamp - lastStamp < BATCH_TICKS + Math.sign(count)) return;
    link.send({ stamp, firstTick: timeline.headTick + 1 - count, inputs: Uint8Array.from(unsent) });
    [unsent, lastStamp] = [[], stamp];
  }

  function takeEvents(): GameEvent[] {
    const foreseen = ledger.foresee(timeline.predicted, (event) =>
      prediction.isForeseen(event, seat),
    );
    const confirmed = due.map(({ event }) => event);
    due = [];
    return [...confirmed, ...foreseen];
  }

  return {
    ...ROOM_TRAITS,
    seat,
    recording: timeline.recording,
    getState: () => shown,
    receive(packet) {
      clock ??= new MatchClock(packet.tick, link.now);
      const offset = packet.offsets[seat];
      if (offset !== undefined) clock.sample(offset);

      const [before, { headTick }] = [prediction.placesOf(timeline.head), timeline];
      for (const state of timeline.confirm(packet)) {
        link.onConfirm(state);
        for (const event of ledger.confirm(state)) due.push({ tick: state.tick, event });
      }
      due = due.filter(({ tick }) => tick + STALE_TICKS >= packet.tick);
      // The server may have gone past the player, whose inputs are then too late.
      if (timeline.headTick !== headTick) [shifts, unsent] = [new Map(), []];
      else
        shifts = absorb(
          shifts,
          before,
          prediction.placesOf(timeline.head),
          prediction.longestShift,
        );
    },
    advance(ticks): Progress<T['state']> {
      let previous: T['state'] | undefined;
      const target = (clock?.target() ?? -Infinity) + (prediction.extraLead ?? 0);
      for (let count = paceFor(target, ticks); count > 0 && !timeline.confirmed.over; count--) {
        if (count === 1) previous = present();
        unsent.push(...timeline.predict(link.readInput(timeline.head)));
        shifts = fade(shifts);
      }
      if (clock && !timeline.confirmed.over) flush(clock.stamp());
      shown = present();
      const countdown = timeline.headTick > 0 ? 0 : clamp(Math.ceil(-target / seconds(1)), 0, 3);
      // With a tick due and none played, the picture must hold still and not slide back.
      return {
        previous: previous ?? (ticks > 0 ? shown : undefined),
        events: takeEvents(),
        countdown,
      };
    },
  };
}
