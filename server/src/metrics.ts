import { matchMaker } from '@colyseus/core';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Verifier } from './verify/pool.js';

export interface Metrics {
  readonly registry: Registry;
  readonly requests: Histogram<'method' | 'route' | 'status'>;
  readonly refusals: Counter<'code'>;
  readonly scores: Counter<'board'>;
  readonly matches: Counter<'game'>;
  countTicks(count: number, isLate: boolean): void;
}

let processMetrics: Registry | undefined;

/** The process's own metrics cannot be stopped, so every server in it shares one set. */
function createRegistry(): Registry {
  if (!processMetrics) collectDefaultMetrics({ register: (processMetrics = new Registry()) });
  return Registry.merge([processMetrics]);
}

export function createMetrics(verifier: Verifier): Metrics {
  const registry = createRegistry();
  const registers = [registry];
  new Gauge({
    name: 'arkapong_replays_pending',
    help: 'Replays that are being played, or wait to be.',
    registers,
    collect() {
      this.set(verifier.pending());
    },
  });
  new Gauge({
    name: 'arkapong_rooms',
    help: 'The rooms in this process.',
    registers,
    collect() {
      this.set(matchMaker.stats.local.roomCount);
    },
  });
  // Plain numbers, since a prom-client counter is too slow to update on every tick.
  const ticks = { all: 0, late: 0 };
  new Counter({
    name: 'arkapong_room_ticks_total',
    help: 'The ticks of rooms, and those that were played over two ticks late.',
    labelNames: ['kind'],
    registers,
    collect() {
      this.reset();
      for (const [kind, count] of Object.entries(ticks)) this.inc({ kind }, count);
    },
  });
  return {
    registry,
    countTicks(count, isLate) {
      ticks.all += count;
      if (isLate) ticks.late += count;
    },
    matches: new Counter({
      name: 'arkapong_matches_total',
      help: 'Matches that were played to their end.',
      labelNames: ['game'],
      registers,
    }),
    requests: new Histogram({
      name: 'arkapong_request_duration_seconds',
      help: 'The time taken to answer a request.',
      labelNames: ['method', 'route', 'status'],
      registers,
    }),
    refusals: new Counter({
      name: 'arkapong_refusals_total',
      help: 'Requests that were answered with an error.',
      labelNames: ['code'],
      registers,
    }),
    scores: new Counter({
      name: 'arkapong_scores_total',
      help: 'New scores.',
      labelNames: ['board'],
      registers,
    }),
  };
}
