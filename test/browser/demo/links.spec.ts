import { expect, test } from '@playwright/test';
import { sampleReplay } from '../embedding/player.ts';
import { DEMO, root, untilStored } from './support.ts';

test('the demo opens a link to any game’s replay, offline too, and makes such links', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(DEMO);
  await untilStored(page);
  await context.setOffline(true);

  const { replay } = sampleReplay('maze-chase');
  await page.goto(`${DEMO}#replay=${replay}`);
  await expect(root(page)).toHaveAttribute('data-game', 'maze-chase');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'Copy the link' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${new URL(page.url()).origin}${DEMO}?game=maze-chase#replay=${replay}`);

  await page.goto('about:blank');
  await page.goto(link);
  await page.getByRole('button', { name: 'Try this seed' }).click();
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
});
