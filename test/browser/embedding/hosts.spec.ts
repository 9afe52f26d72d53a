/** Hosts that manage the focus, or that have more than one document. */
import { eachGame, expect, test } from './fixture.ts';
import { drag, middleOf } from './finger.ts';
import { choose, finishGame, nicknameOf } from './player.ts';

const MODALS = {
  'a native dialog': async (site) => {
    await site.open({
      html: '<dialog id="modal"><button id="close">Close</button><div id="slot"></div></dialog>',
      css: '#slot { width: 600px }',
    });
    await site.page.evaluate(() => window.modal.showModal());
  },
  'a Radix dialog': async (site) => {
    await site.open({ html: '<main></main>' });
    await site.page.evaluate(() => import('/build/host/modal.js').then(() => {}));
  },
};

const focusedName = (embed) =>
  embed.evaluate((embed) => {
    const focused = embed.root().getRootNode().activeElement;
    return embed.root().contains(focused) ? (focused.ariaLabel ?? focused.textContent) : null;
  });

eachGame((game) => {
  for (const autoStart of [true, false]) {
    test(`an idle game is two stops for Tab, and neither starts it (autoStart ${autoStart})`, async ({
      site,
      page,
    }) => {
      await site.open({
        html: '<input id="before"><div id="a"></div><div id="b"></div><input id="after">',
        css: 'div { width: 360px; display: inline-block }',
      });
      const embeds = [await site.mount({ autoStart }, '#a'), await site.mount({ autoStart }, '#b')];
      for (const [from, key, to] of [
        ['#before', 'Tab', '#after'],
        ['#after', 'Shift+Tab', '#before'],
      ]) {
        await page.locator(from).focus();
        for (let stop = 0; stop < 5; stop++) await page.keyboard.press(key).then(site.settle);
        await expect(page.locator(to)).toBeFocused();
      }
      for (const embed of embeds) expect(await embed.heard('onStatusChange')).toEqual([]);
    });
  }

  test('after Tab, a movement key, Enter or Space starts it, and no other', async ({
    site,
    page,
  }) => {
    for (const [key, autoStart] of [
      ['ArrowUp', true],
      ['Enter', false],
      ['Space', true],
    ]) {
      const embed = await site.mount({ autoStart });
      await page.locator('#before').focus();
      for (const idle of ['Tab', 'x', 'Shift']) await page.keyboard.press(idle);
      await embed.expectStatus('ready');
      await page.keyboard.press(key);
      await embed.expectStatus('playing');
      await embed.unmount();
    }
  });

  test('the arrows go round an idle game’s toolbar, and up to its other buttons', async ({
    site,
    page,
  }) => {
    const embed = await site.mount({ autoStart: false });
    await page.locator('#before').focus();
    const reached = [];
    for (const key of ['Tab', 'Tab', 'ArrowLeft', 'ArrowRight', 'ArrowRight']) {
      await page.keyboard.press(key);
      reached.push(await focusedName(embed));
    }
    expect(reached).toEqual([game.title, 'Mute', 'Quit', 'Mute', 'Full screen']);
    await page.keyboard.press('ArrowUp');
    for (let step = 0; step < 8 && (await focusedName(embed)) !== 'Help'; step++)
      await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(embed.root.getByRole('dialog', { name: 'Help' })).toBeVisible();
  });

  for (const [name, openModal] of Object.entries(MODALS)) {
    test(`in ${name}, Tab reaches its buttons, Esc pauses, and the next Esc closes`, async ({
      site,
      page,
    }) => {
      await openModal(site);
      const embed = await site.mount({ autoStart: true });
      await page.locator('#close').focus();
      await page.keyboard.press('Tab');
      expect(await focusedName(embed)).toBe(game.title);
      await page.keyboard.press('Tab');
      expect(await focusedName(embed)).toBe('Mute');

      await embed.call('focus');
      await embed.expectStatus('playing');
      await page.keyboard.press('Escape');
      await embed.expectStatus('paused');
      await choose(embed, 'Help');
      await page.keyboard.press('Escape');
      await expect(embed.root.getByRole('dialog', { name: 'Paused' })).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(page.locator('#modal')).toBeHidden();
      expect((await embed.heard('onStatusChange')).map(({ status }) => status)).toEqual([
        'playing',
        'paused',
      ]);
    });
  }

  test('in another document, it goes by that one’s keys, focus, size and frames', async ({
    site,
    page,
  }) => {
    await site.open({ html: '<input id="before">' });
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => void (window.other = open('/test/browser/embedding/host/empty.html'))),
    ]);
    await popup.setViewportSize({ width: 640, height: 300 });
    await popup.waitForLoadState();
    await page.evaluate(
      async (game) => {
        const props = { autoStart: true, storageKey: null };
        window.embed = await window.mountGame(window.other.document.body, game, props, () => {});
      },
      { id: game.id, component: game.component },
    );

    // This page's frames are held, so only the other's can move the game.
    const root = popup.locator('[data-game]');
    await expect
      .poll(async () => (await site.settle(), root.boundingBox()))
      .toMatchObject({ width: 640, height: 300 });
    await root.locator('.akp-field').click();
    await expect(root).toHaveAttribute('data-status', 'playing');
    await expect
      .poll(() => page.evaluate(() => window.embed.handle().getState().tick))
      .toBeGreaterThan(0);
    await popup.keyboard.press('p');
    await expect(root).toHaveAttribute('data-status', 'paused');
    await popup.close();
  });

  test('in a Radix dialog, the wheel and a finger scroll Help', async ({ site, page }) => {
    await MODALS['a Radix dialog'](site);
    await page.addStyleTag({ content: '#slot { width: 400px; height: 260px }' });
    const embed = await site.mount({ autoStart: false });
    await choose(embed, 'Help');
    const scroller = embed.root.getByRole('dialog', { name: 'Help' }).locator('.akp-scroller');
    const scrolled = () => scroller.evaluate(({ scrollTop }) => scrollTop);
    await expect.poll(() => scroller.evaluate((box) => box.scrollHeight)).toBeGreaterThan(400);
    const middle = await middleOf(scroller);
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.wheel(0, 50);
    await expect.poll(scrolled).toBe(50);
    await drag(page, middle, [0, -80]);
    await expect.poll(scrolled).toBeGreaterThan(50);
  });

  test('a form around it hears nothing of a nickname', async ({ site, page }) => {
    await site.open({ html: '<form><input id="own"><div id="slot"></div></form>' });
    await page.evaluate(() => {
      window.formHeard = [];
      for (const type of ['beforeinput', 'input', 'change'])
        document.forms[0].addEventListener(type, () => window.formHeard.push(type));
    });
    const embed = await site.mount();
    await finishGame(embed);
    await nicknameOf(embed).fill('');
    await nicknameOf(embed).pressSequentially('Ada');
    await page.keyboard.press('Enter');
    await expect(embed.root.locator('.akp-name').first()).toHaveText('Ada');
    await page.locator('#own').press('x');
    expect(await page.evaluate(() => window.formHeard)).toEqual(['beforeinput', 'input']);
  });

  test('autoFocus leaves the focus with someone who is typing', async ({ site, page }) => {
    await site.open();
    await page.locator('#before').fill('Dear');
    const embed = await site.mount({ autoStart: true, autoFocus: true });
    await expect(page.locator('#before')).toBeFocused();
    await embed.expectStatus('ready');
  });

  test('leaving full screen pauses', async ({ site, page }) => {
    const embed = await site.play();
    await embed.button('Full screen').click();
    await expect(embed.button('Leave full screen')).toBeVisible();
    await embed.expectStatus('playing');
    await page.evaluate(() => document.exitFullscreen());
    await embed.expectStatus('paused');
  });

  test('restart() from a site’s button that then goes does not pause', async ({ site, page }) => {
    const embed = await site.play();
    await embed.playOut();
    await embed.evaluate((embed) => {
      const button = embed.root().appendChild(document.createElement('button'));
      button.onclick = () => (embed.handle().restart(), button.remove());
      button.focus();
    });
    await page.keyboard.press('Enter');
    await site.untilMovable(embed);
    expect(await embed.answers()).toBe(true);
  });
});

test('a host’s form hears nothing of a slider, which still works', async ({ site, page }) => {
  await site.open({ html: '<form id="form"><div id="slot"></div></form>' });
  await page.evaluate(() => {
    window.formHeard = [];
    for (const type of ['input', 'change'])
      document.getElementById('form').addEventListener(type, () => window.formHeard.push(type));
  });
  const embed = await site.mount({ autoStart: false });
  await embed.button('Settings').click();
  await embed.root.getByLabel('Music').press('ArrowRight');
  await expect(embed.root.getByLabel('Music')).toHaveValue('0.7');
  expect(await embed.heard('onSettingsChange')).toMatchObject([{ settings: { musicVolume: 0.7 } }]);
  expect(await page.evaluate(() => window.formHeard)).toEqual([]);
});
