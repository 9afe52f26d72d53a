/** The manual's commands, run as they are written against a server. */
import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createRecorder } from '../../src/replay.ts';
import { sampleWith } from '../../test/manual.ts';
import { ADMIN_TOKEN, CLI, startServer } from './support/server.js';

async function start(folder = mkdtempSync(join(tmpdir(), 'arkapong-manual-'))) {
  const server = await startServer({ DATABASE_URL: `file:${join(folder, 'arkapong.db')}` });
  onTestFinished(() => server.stop());
  const env = { ...process.env, ADMIN_TOKEN, PORT: new URL(server.url).port };
  const run = (commands) =>
    promisify(execFile)('bash', ['-ec', commands.replaceAll('http://127.0.0.1:2567', server.url)], {
      cwd: folder,
      env,
    });
  const read = (path) => server.call('GET', `/v1/admin/${path}`, { token: ADMIN_TOKEN });
  return { ...server, folder, run, read };
}

test('its requests make a contest and a gallery', async () => {
  const { run, read } = await start();
  await run(sampleWith('docs/guides/contests.md', 'curl'));
  await run(sampleWith('docs/guides/levels.md', 'curl'));
  expect(JSON.stringify((await read('boards/cup')).body)).toContain('The Lemonade Cup');
  expect(JSON.stringify((await read('galleries/7b')).body)).toContain('Class 7b');
});

test('each of the staff’s commands works', async () => {
  const { run, call } = await start();
  const board = 'maze-chase.classic.normal';
  const { ticket, game, setup } = (await call('POST', '/v1/tickets', { body: { board } })).body;
  const recorder = createRecorder(game, setup);
  for (let tick = 0; tick < 200; tick++) recorder.step({ turn: 'left' });
  const body = { ticket, player: 'a-secret-of-a-player', replay: recorder.encode() };
  const { id } = (await call('POST', '/v1/scores', { body })).body;

  const lines = sampleWith('docs/reference/server-api.md', 'arkapong-server list')
    .replaceAll('npx arkapong-server', `node '${fileURLToPath(CLI)}'`)
    .replace(/<[\w ]+>/g, id);
  const { stdout } = await run(lines);
  expect(stdout).toContain('https://example.com/play#replay=akp1_');
  expect((await call('GET', `/v1/boards/${board}`)).body.rows).toEqual([]);
});

test('its backup brings a contest back', async () => {
  const first = await start();
  const sqliteLine = (text) => sampleWith('docs/guides/server.md', text).split('\n')[0];
  await first.run(sampleWith('docs/guides/contests.md', 'curl'));
  await first.run(sqliteLine('.backup'));
  await first.call('DELETE', '/v1/admin/boards/cup', { token: ADMIN_TOKEN });
  expect((await first.read('boards/cup')).status).toBe(404);
  await first.stop();
  await first.run(sqliteLine('.restore'));
  expect((await (await start(first.folder)).read('boards/cup')).status).toBe(200);
});
