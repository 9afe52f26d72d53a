import { pino } from 'pino';
import type { Config } from './config.js';
import { startServer } from './server.js';

const SHUTDOWN_MS = 30_000;
const SHORTEST_GOOD_TOKEN = 16;

/** Runs the server until a signal asks it to stop. */
export async function serve(config: Config): Promise<void> {
  const log = pino({ level: config.logLevel, base: { pid: process.pid } });
  if (config.adminToken && config.adminToken.length < SHORTEST_GOOD_TOKEN)
    log.warn(
      `ADMIN_TOKEN is easy to guess. Use at least ${SHORTEST_GOOD_TOKEN} random characters.`,
    );
  const server = await startServer(config, log);

  const stopped = new Promise((resolve) =>
    process.once('SIGINT', resolve).once('SIGTERM', resolve),
  );
  log.info({ url: server.url }, 'Listening');
  process.send?.({ url: server.url });
  await stopped;
  log.info('Stopping');
  setTimeout(() => process.exit(1), SHUTDOWN_MS);
  await server.close();
  process.exit(0);
}
