import type { Config } from './config.js';
import { createLog } from './log.js';
import { startServer } from './server.js';

/** For the last requests, after the time that matches have. */
const LAST_REQUESTS_SECONDS = 30;
const SHORTEST_GOOD_TOKEN = 16;
const PARENT_POLL_MS = 500;

function untilAskedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    process.once('SIGINT', resolve).once('SIGTERM', resolve);
    // npm and npx give a signal to their shell, which ends without passing it on.
    if (/^"?arkapong-server"?$/.test(process.env.npm_lifecycle_script ?? '')) {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(undefined), PARENT_POLL_MS);
    }
  });
}

/** Runs the server until it is asked to stop. */
export async function serve(config: Config): Promise<void> {
  const log = createLog(config.logLevel);
  // A promise that a library forgot must not end every match.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was left unhandled'));
  if (config.adminToken && config.adminToken.length < SHORTEST_GOOD_TOKEN)
    log.warn(
      `ADMIN_TOKEN is easy to guess. Use at least ${SHORTEST_GOOD_TOKEN} random characters.`,
    );
  const { url, database, close } = await startServer(config, log);

  const stopped = untilAskedToStop();
  log.info({ url, database }, 'Listening');
  process.send?.({ url });
  await stopped;
  log.info('Stopping');
  setTimeout(() => process.exit(1), (config.shutdownSeconds + LAST_REQUESTS_SECONDS) * 1000);
  await close();
  process.exit(0);
}
