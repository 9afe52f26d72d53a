/** The package's entry. Its declarations are built from this file alone, so its types import nothing. */
import { checkFields, checkText, checkWholeNumber } from '../../src/game/core/check.js';
import { checkGames } from './boards/games.js';
import { MAX_PORT, readConfig, withOverrides } from './config.js';
import { createLog } from './log.js';
import { startServer, type RunningServer } from './server.js';

/** What `defineRules` from `arkapong/engine` returns. */
export interface ServerGame {
  readonly id: string;
  readonly version: number;
  readonly hasAutopilot: boolean;
}

export interface ServerOptions {
  /** A site's own games, which are served beside the built-in ones. */
  games?: readonly ServerGame[];
  /** Overrides variables of `process.env`. One that is `undefined` counts as unset. */
  env?: Readonly<Record<string, string | number | undefined>>;
}

export interface ServerAddress {
  /** Such as `http://127.0.0.1:2567`. */
  readonly url: string;
  readonly port: number;
}

export interface Server {
  /** Opens the database and listens, by default at `PORT` and `HOST`. Port 0 is any free one. */
  listen(port?: number, host?: string): Promise<ServerAddress>;
  /** Gives matches `SHUTDOWN_SECONDS` to finish, answers the requests under way, and releases everything. */
  close(): Promise<void>;
}

/**
 * Makes a server of leaderboards and rooms. Throws an error that names a bad option or setting.
 * A process can run one at a time.
 *
 * @example
 * const server = createServer({ games: [snakeRules] });
 * const { url } = await server.listen(2567, '127.0.0.1');
 */
export function createServer(options: ServerOptions = {}): Server {
  checkFields('options', options, ['games', 'env']);
  const games = checkGames(options.games ?? []);
  const config = readConfig(withOverrides(process.env, options.env ?? {}));
  const log = createLog(config.logLevel);
  let running: Promise<RunningServer> | undefined;
  let closing: Promise<void> | undefined;

  async function stop(): Promise<void> {
    // A failure to start has been reported by `listen`, and leaves nothing open.
    const server = await running?.catch(() => undefined);
    try {
      await server?.close();
    } finally {
      running = closing = undefined;
    }
  }

  return {
    async listen(port = config.port, host = config.host) {
      checkWholeNumber('port', port, 0, MAX_PORT);
      // Node would take an empty host to mean every address.
      const address = { port, host: checkText('host', host).trim() || config.host };
      if (running) throw new Error('This server is listening already. Await its close() first.');
      running = startServer({ ...config, ...address }, log, games);
      try {
        const server = await running;
        return { url: server.url, port: server.port };
      } catch (error) {
        running = undefined;
        throw error;
      }
    },
    close: () => (running ? (closing ??= stop()) : Promise.resolve()),
  };
}
