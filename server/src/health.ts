/** What is wrong with the server, for `/healthz` and the console. */
import { setTimeout as sleep } from 'node:timers/promises';
import { DISK_LIMIT_MESSAGE } from './db/disk.js';
import type { Services } from './services.js';

export const PROBE_MS = 2000;

export interface Problem {
  readonly reason: string;
  /** A balancer should send this process nothing. Otherwise it can still serve readers and rooms. */
  readonly isFatal?: boolean;
}

export async function findProblems({
  databaseHealth,
  cluster,
  disk,
}: Services): Promise<Problem[]> {
  const takesWrites = await Promise.race([
    databaseHealth.check().then(
      () => true,
      () => false,
    ),
    sleep(PROBE_MS, false, { ref: false }),
  ]);
  if (!takesWrites)
    return [
      {
        reason: 'The database takes no scores. It is away or locked, or its disk is full.',
        isFatal: true,
      },
    ];
  const problems = [];
  if ((await disk.usage()).isFull) problems.push({ reason: DISK_LIMIT_MESSAGE });
  if (cluster && !(await cluster.isHealthy()))
    problems.push({ reason: 'Redis is away, or refuses writes.' });
  return problems;
}
