/** The built server in a process of its own, and a client for it. */
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { findPrlimit } from '../../../scripts/programs.js';
import { end } from './scratch.js';

export { WebSocket } from 'ws';

export const CLI = new URL('../../dist/cli.js', import.meta.url);
export const ADMIN_TOKEN = 'an-admin-token-for-tests';

/** Gives the status, the headers and the body, which is parsed if it is JSON. */
export const clientOf =
  (url) =>
  async (method, path, { body, token, headers } = {}) => {
    const response = await fetch(url + path, {
      method,
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    });
    const isJson = response.headers.get('Content-Type')?.includes('json');
    const { status } = response;
    return { status, headers: response.headers, body: await response[isJson ? 'json' : 'text']() };
  };

/** `clock` may be shared, so that several processes, or one that is started again, agree on the time. */
export async function startServer(env, clock = { offset: 0 }, cli = CLI) {
  const child = fork(cli, {
    execArgv: ['--import', new URL('clock.js', import.meta.url).href],
    silent: true,
    env: { PORT: '0', RATE_LIMIT: '0', ADMIN_TOKEN, CLOCK_OFFSET: clock.offset, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const { url } = await new Promise((resolve, reject) =>
    child.once('message', resolve).once('close', () => reject(new Error(output))),
  );

  async function setOffset(offset) {
    clock.offset = offset;
    child.send({ offset });
    await once(child, 'message');
  }
  return {
    url,
    child,
    call: clientOf(url),
    output: () => output,
    /** No file of its own can grow or change. Gives what frees the disk. */
    fillDisk() {
      const limit = (bytes) =>
        execFileSync(findPrlimit(), [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
      limit(0);
      return () => limit('unlimited');
    },
    health: async () => (await clientOf(url)('GET', '/healthz')).body.status ?? 'not ready',
    wait: (ms) => setOffset(clock.offset + ms),
    setTime: (date) => setOffset(Date.parse(date) - Date.now()),
    stop: (signal = 'SIGKILL') => end(child, signal),
  };
}
