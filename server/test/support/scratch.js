import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'arkapong-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Resolves once a child that we started has ended. */
export async function end(child, signal) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, 'exit');
}

/** Resolves once a child has printed a line, and rejects with all that it printed if it ends first. */
export const printed = (child, line) =>
  new Promise((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on(
        'data',
        (data) => (output = output.slice(-4000) + data).includes(line) && resolve(),
      );
    child.once('close', () => reject(new Error(output)));
  });
