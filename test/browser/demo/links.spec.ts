import { expect, test } from '@playwright/test';
import { createRecorder } from '../../../src/replay.ts';
import { sampleReplay } from '../embedding/player.ts';
import { DEMO, press, root, untilStored } from './support.ts';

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

test.describe('after a link’s replay', () => {
  test.use({ serviceWorkers: 'block' });
  const recorder = createRecorder('maze-chase', { seed: 41, difficulty: 'hard', level: 3 });
  for (let tick = 0; tick < 600; tick++) recorder.step({ turn: 'left' });
  const link = `${DEMO}?game=maze-chase#replay=${recorder.encode()}`;
  const viewer = (page) => page.getByRole('slider', { name: 'Position' });

  test('Try this seed puts its settings in the page and the address, and Back returns to it', async ({
    page,
  }) => {
    await page.goto(link);
    await press(page, 'Try this seed');
    await expect(page).toHaveURL(/\?game=maze-chase&difficulty=hard&seed=41&level=3$/);
    await expect(page.locator('pre')).toContainText(
      'difficulty="hard" modes="all" seed={41} level={3}',
    );
    await expect(root(page)).toHaveAttribute('data-status', 'playing');
    await page.goBack();
    await expect(viewer(page)).toBeVisible();
  });

  test('closing it takes it out of the address', async ({ page }) => {
    await page.goto(link);
    await viewer(page).press('Escape');
    await expect(page).toHaveURL(/\?game=maze-chase$/);
    await page.reload();
    await expect(root(page).getByRole('button', { name: 'New game' })).toBeVisible();
  });
});
