import { pino } from 'pino';
import type { Config } from './config.js';
import { startServer } from './server.js';

/** For the last requests, after the time that matches have. */
const LAST_REQUESTS_SECONDS = 30;
const SHORTEST_GOOD_TOKEN = 16;

/** Runs the server until a signal asks it to stop. */
export async function serve(config: Config): Promise<void> {
  const log = pino({ level: config.logLevel, base: { pid: process.pid } });
  if (config.adminToken && config.adminToken.length < SHORTEST_GOOD_TOKEN)
    log.warn(
      `ADMIN_TOKEN is easy to guess. Use at least ${SHORTEST_GOOD_TOKEN} random characters.`,
    );
  if (config.redisUrl && !config.publicAddress)
    log.warn('Among several processes, set PUBLIC_ADDRESS, or players may not reach its rooms.');
  const server = await startServer(config, log);

  const stopped = new Promise((resolve) =>
    process.once('SIGINT', resolve).once('SIGTERM', resolve),
  );
  log.info({ url: server.url }, 'Listening');
  process.send?.({ url: server.url });
  await stopped;
  log.info('Stopping');
  setTimeout(() => process.exit(1), (config.shutdownSeconds + LAST_REQUESTS_SECONDS) * 1000);
  await server.close();
  process.exit(0);
}
