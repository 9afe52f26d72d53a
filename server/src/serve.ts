/** Runs the server as a process of its own, with its signals and its exit code. */
import type { Config } from './config.js';
import { createServer } from './index.js';
import { createLog } from './log.js';
import { LAST_REQUESTS_SECONDS } from './server.js';

const PARENT_POLL_MS = 500;
/** For closing the database, after the last requests. */
const LAST_WRITES_SECONDS = 5;

function untilAskedToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    process.once('SIGINT', resolve).once('SIGTERM', resolve);
    // npm and npx signal only their shell, which exits without passing the signal on.
    if (/^["']?arkapong-server["']?$/.test(process.env.npm_lifecycle_script ?? '')) {
      const shell = process.ppid;
      setInterval(() => process.ppid !== shell && resolve(undefined), PARENT_POLL_MS);
    }
  });
}

export async function serve({ logLevel, shutdownSeconds }: Config): Promise<void> {
  const log = createLog(logLevel);
  // A rejection that a library leaves unhandled must not end every match.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise was left unhandled'));
  const server = createServer();
  const stopped = untilAskedToStop();
  const { url } = await server.listen();
  process.send?.({ url });

  await stopped;
  const longestSeconds = shutdownSeconds + LAST_REQUESTS_SECONDS + LAST_WRITES_SECONDS;
  setTimeout(() => process.exit(1), longestSeconds * 1000);
  await server.close();
  process.exit(0);
}
