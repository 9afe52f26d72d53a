/** Serves the demo, with a score server beside it if that will start. Any arguments go to Vite. */
import { fork, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { installPackages, projectRoot } from './setup.js';

/** The first start installs the server's packages. */
const PATIENCE_MS = 120_000;

installPackages();

const env = { LOG_LEVEL: 'warn', ADMIN_TOKEN: randomUUID(), ...process.env };
const server = fork(join(projectRoot, 'scripts/server.js'), [], { cwd: projectRoot, env });
process.on('exit', () => server.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const url = await new Promise((resolve) => {
  server.once('message', ({ url }) => resolve(url)).once('exit', () => resolve(''));
  setTimeout(resolve, PATIENCE_MS, '').unref();
});
console.log(
  url
    ? `The score server is at ${url}\nIts console is at ${url}/admin/#token=${encodeURIComponent(env.ADMIN_TOKEN)}`
    : 'The score server did not start. The demo plays without it.',
);

const EXAMPLES = {
  galleries: { title: 'Demo gallery', review: false },
  boards: {
    title: 'The Demo Cup',
    game: 'arkapong',
    setup: { mode: 'survival', lives: 1, seconds: 60 },
    attemptsPerDay: 5,
  },
};
const headers = { Authorization: `Bearer ${env.ADMIN_TOKEN}` };
for (const [kind, example] of Object.entries(EXAMPLES)) {
  const address = `${url}/v1/admin/${kind}/demo`;
  // Staff may have changed it since it was made.
  if (url && !(await fetch(address, { headers })).ok)
    await fetch(address, { method: 'PUT', headers, body: JSON.stringify(example) });
}

const vite = join(projectRoot, 'node_modules/vite/bin/vite.js');
const demo = spawn(process.execPath, [vite, 'demo', ...process.argv.slice(2)], {
  cwd: projectRoot,
  stdio: 'inherit',
  env: { ARKAPONG_SERVER: url, ...process.env },
});
process.on('exit', () => demo.kill());
const [status] = await once(demo, 'exit');
process.exit(status ?? 1);
