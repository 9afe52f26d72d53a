import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { readSecret } from '../../db/open.js';
import { Refusal } from '../../refusal.js';
import { route } from '../route.js';

const PROBE_MS = 2000;

const isAnswered = (question: Promise<unknown>): Promise<boolean> =>
  Promise.race([
    question.then(
      () => true,
      () => false,
    ),
    sleep(PROBE_MS, false, { ref: false }),
  ]);

export const PROBE_ROUTES = [
  route({
    method: 'get',
    path: '/healthz',
    summary: 'Say whether this process is ready',
    access: 'probe',
    replies: [
      {
        status: 200,
        description: 'Ready. `degraded` means that Redis is away; the boards work without it.',
        body: v.object({ status: v.picklist(['ready', 'degraded']) }),
      },
    ],
    async handle(_, { db, redis }) {
      if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN)
        throw new Refusal('unavailable', 'This process is stopping.', PROBE_MS / 1000);
      if (!(await isAnswered(readSecret(db))))
        throw new Refusal('unavailable', 'The database does not answer.', PROBE_MS / 1000);
      const isWhole = !redis || (await isAnswered(redis.limits.ping()));
      return { body: { status: isWhole ? 'ready' : 'degraded' } };
    },
  }),
  route({
    method: 'get',
    path: '/metrics',
    summary: 'Give this process’s figures to Prometheus',
    access: 'probe',
    replies: [{ status: 200, description: 'Prometheus text.', body: v.string() }],
    handle: async (_, { metrics }) => ({ body: await metrics.registry.metrics() }),
  }),
];
