import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { projectRoot } from '../../../scripts/setup.js';
import { MAX_SHIFT, SCREENS, shiftOnRelease } from '../shift.ts';
import { eachGame, expect, test } from './fixture.ts';
import { bestOf, FORMAT_1, SCORES, store } from './player.ts';

const inNode = (code) =>
  promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], {
    cwd: projectRoot,
    env: { PATH: process.env.PATH },
  });

test('every entry imports in bare Node, silently', { tag: '@main' }, async () => {
  const { name, exports } = JSON.parse(readFileSync(`${projectRoot}/package.json`, 'utf8'));
  const entries = Object.keys(exports).filter((path) => exports[path].types);
  const imports = entries.map((path) => `import '${name}${path.slice(1)}';`);
  expect(await inNode(imports.join(''))).toEqual({ stdout: '', stderr: '' });
});

/** Opens the host page with a server's markup in it, under a policy that refuses style attributes. */
async function openRendered(site, props) {
  const { entry, component } = site.game;
  const { stdout: markup, stderr } = await inNode(`
    import { createElement } from 'react';
    import { renderToString } from 'react-dom/server';
    import { ${component} as Game } from '${entry}';
    process.stdout.write(renderToString(createElement(Game, ${JSON.stringify(props)})));`);
  expect(stderr).toBe('');

  await site.page.route(`**${site.url}`, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/html',
      headers: { 'Content-Security-Policy': "default-src 'self'" },
      body: html.replace('<div id="slot">', (slot) => slot + markup),
    });
  });
  await site.open();
}

test('the arcade’s picker hydrates with no warning or shift', async ({ site, page }) => {
  site.useGame('arcade');
  await openRendered(site, {});
  const poster = await page.getByRole('button', { name: 'Roll a Ball' }).elementHandle();
  const before = await poster.boundingBox();
  const embed = await site.mount();
  expect(await poster.boundingBox()).toEqual(before);
  await embed.button('Maze Chase').click();
  await expect(embed.root).toHaveAttribute('data-game', 'maze-chase');
});

eachGame(({ id, entry }) => {
  test('its entry is marked for the client, so a server component may import it', async () => {
    const { stdout } = await inNode(`process.stdout.write(import.meta.resolve('${entry}'))`);
    expect(readFileSync(new URL(stdout), 'utf8')).toMatch(/^["']use client["']/);
  });

  for (const [screen, viewport] of Object.entries(SCREENS)) {
    test(`given a height, it hydrates on ${screen} with no shift`, async ({ site, page }) => {
      await page.setViewportSize(viewport);
      const props = { className: 'reserved' };
      await openRendered(site, props);
      await page.evaluate(() => document.body.append(document.createElement('p')));
      const hydrate = () => site.mount({ ...props, seed: undefined });
      expect(await shiftOnRelease(page, hydrate)).toBeLessThanOrEqual(MAX_SHIFT);
    });
  }

  for (const props of [{ autoStart: true }, { autoStart: false, theme: 'terminal' }]) {
    test(`with ${JSON.stringify(props)} it hydrates stored scores with no warning or shift`, async ({
      site,
      page,
    }) => {
      await openRendered(site, props);
      const row = { ...FORMAT_1[SCORES].rows[0], table: `${id}/normal`, score: 128450 };
      await store(page, { [SCORES]: { nickname: '', rows: [row] } });
      await site.settle();
      const shown = await page
        .locator(':is(.akp-part, .akp-field, button, #after):visible')
        .elementHandles();
      const boxes = () => Promise.all(shown.map((each) => each.boundingBox()));
      const before = await boxes();
      const served = await page.locator('[data-game]').elementHandle();

      const embed = await site.mount({ ...props, seed: undefined });
      await expect(bestOf(embed)).toHaveText('128450');
      expect(await boxes()).toEqual(before);
      expect(await served.evaluate((root) => root.isConnected)).toBe(true);
      await embed.call('focus');
      await embed.call('start');
      await site.untilMovable(embed);
      expect(await embed.answers()).toBe(true);
    });
  }
});
