import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Verifier } from './verify/pool.js';

export interface Metrics {
  readonly registry: Registry;
  readonly requests: Histogram<'method' | 'route' | 'status'>;
  readonly refusals: Counter<'code'>;
  readonly scores: Counter<'board'>;
}

export function createMetrics(verifier: Verifier): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  new Gauge({
    name: 'arkapong_replays_pending',
    help: 'Replays that are being played, or wait to be.',
    registers,
    collect() {
      this.set(verifier.pending());
    },
  });
  return {
    registry,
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
