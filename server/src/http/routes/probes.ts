import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { findProblems, PROBE_MS } from '../../health.js';
import { Refusal } from '../../refusal.js';
import { route } from '../route.js';

const notReady = (why: string): Refusal => new Refusal('unavailable', why, PROBE_MS / 1000);

export const PROBE_ROUTES = [
  route({
    method: 'get',
    path: '/healthz',
    summary: 'Say whether this process is ready',
    access: 'probe',
    replies: [
      {
        status: 200,
        description:
          'Ready. It is `degraded` while Redis is away or refuses writes, or the database is at its limit.',
        body: v.object({
          status: v.picklist(['ready', 'degraded']),
          reason: v.optional(v.string()),
        }),
      },
    ],
    async handle(_, services) {
      if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN)
        throw notReady('This process is stopping.');
      const [problem] = await findProblems(services);
      if (problem?.isFatal) throw notReady(problem.reason);
      return {
        body: problem ? { status: 'degraded', reason: problem.reason } : { status: 'ready' },
      };
    },
  }),
  route({
    method: 'get',
    path: '/metrics',
    summary: 'Give this process’s figures to Prometheus',
    access: 'metrics',
    replies: [{ status: 200, description: 'Prometheus text.', body: v.string() }],
    handle: async (_, { metrics }) => ({ body: await metrics.registry.metrics() }),
  }),
];
