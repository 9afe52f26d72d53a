/** What a screen reader says of the staff's console. */
import { expect } from '@playwright/test';
import { createRecorder } from '../../../src/replay.ts';
import { startReader } from '../screenReader.ts';
import { test } from './support.ts';

async function enterAndReport({ asAdmin, call }) {
  await asAdmin('PUT', '/v1/admin/boards/cup', { title: 'Cup', game: 'maze-chase' });
  const player = 'a-secret-of-a-player';
  const issued = await call('POST', '/v1/tickets', { token: player, body: { board: 'cup' } });
  const { ticket, game, setup } = issued.body;
  const recorder = createRecorder(game, setup);
  for (let tick = 0; tick < 200; tick++) recorder.step({ turn: 'left' });
  const body = { ticket, player, name: 'Ada', replay: recorder.encode() };
  const { id, score } = (await call('POST', '/v1/scores', { body })).body;
  await call('POST', `/v1/scores/${id}/reports`, { body: { reason: 'name' } });
  return score;
}

test('each page says its name, and each figure what it counts', async ({ openConsole, server }) => {
  const score = await enterAndReport(server);
  const page = await openConsole();
  await expect(page.getByRole('link', { name: 'Review 1 waiting' })).toBeVisible();
  const reader = await startReader(page);

  async function visit(name, untilText) {
    await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
    await expect(page.getByRole('main')).toContainText(untilText);
    expect(await reader.heard()).toContain(`heading, ${name}, level 1`);
    const phrases = await reader.walk(page.getByRole('main'));
    expect(
      phrases.filter((phrase) => /^(button|link|cell|textbox|progressbar.*)$/.test(phrase)),
    ).toEqual([]);
    return phrases.join(' ');
  }

  expect(await visit('Cup', 'Ada')).toContain(`Result ${score}`);
  expect(await visit('Review', 'Ada')).toContain('group, The run of Ada button, Watch');
  expect(await visit('Health', 'in use')).toContain('All is well');
});
