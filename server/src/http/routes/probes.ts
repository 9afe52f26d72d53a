import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { Refusal } from '../../refusal.js';
import { route } from '../route.js';

const PROBE_MS = 2000;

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
          'Ready. `degraded` means that Redis is away or refuses writes; the boards work without it.',
        body: v.object({ status: v.picklist(['ready', 'degraded']) }),
      },
    ],
    async handle(_, { databaseHealth, cluster }) {
      if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN)
        throw notReady('This process is stopping.');
      const takesWrites = await Promise.race([
        databaseHealth.check().then(
          () => true,
          () => false,
        ),
        sleep(PROBE_MS, false, { ref: false }),
      ]);
      if (!takesWrites)
        throw notReady('The database takes no scores. It is away or locked, or its disk is full.');
      return { body: { status: !cluster || (await cluster.isHealthy()) ? 'ready' : 'degraded' } };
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
