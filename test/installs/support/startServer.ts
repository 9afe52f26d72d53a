import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort } from '../../../server/test/support/scratch.js';
import { envIn } from './shell.ts';

/** Starts a program that serves HTTP on the port it is given, and waits until it answers. */
export async function startServer(folder: string, command: (port: number) => string, env = {}) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(`exec ${command(port)}`, {
    cwd: folder,
    env: { ...envIn(folder), ...env },
    shell: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'exit');
  const stop = async () => void (child.kill(), await exited);
  try {
    await expect(() => fetch(url)).toPass({ timeout: 120_000 });
  } catch (cause) {
    await stop();
    throw new Error(`\`${command(port)}\` did not answer:\n${output}`, { cause });
  }
  return { url, stop, output: () => output };
}
