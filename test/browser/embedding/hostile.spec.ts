/** Markup, styles and scripts that real pages put around an embed. */
import { expectSharp, expectToFit, shapeOf } from './fit.ts';
import { eachGame, expect, test } from './fixture.ts';

const SLOT = '<div id="slot"></div>';

/** Ancestors that act on a click or a key. `window.acted` lists what they did. */
const WRAPPERS = {
  'a form': `<form onsubmit="acted.push('submit'); return false"><input name="q">${SLOT}<button>Go</button></form>`,
  'a label': `<label>${SLOT}<input type="checkbox" onclick="acted.push('check')"></label>`,
  'a label for another field': `<label for="box">${SLOT}</label><input id="box" type="checkbox" onclick="acted.push('check')">`,
  'a link': `<a href="#followed">${SLOT}</a>`,
  'an editor': `<div contenteditable oninput="acted.push('edit')"><p>Text</p>${SLOT}<p>Text</p></div>`,
  'a draggable card': `<div draggable="true" ondragstart="acted.push('drag'); return false">${SLOT}</div>`,
  'a slider that cancels mousedown': `<div onmousedown="return false">${SLOT}</div>`,
  'a focusable panel': `<div tabindex="0">${SLOT}</div>`,
};

const PARENTS = {
  'a flex row': '#slot { display: flex }',
  'a centred flex column': '#slot { display: flex; flex-direction: column; align-items: center }',
  'a centred grid': '#slot { display: grid; place-items: center }',
  'a flex item': 'body { display: flex }',
  'an inline block': '#slot { display: inline-block }',
  'a float': '#slot { float: left }',
  'a table cell': '#slot { display: table-cell }',
  'an absolute box': '#slot { position: absolute }',
  'text columns': '#slot { columns: 2 }',
  'a zoomed box': '#slot { zoom: 1.5 }',
};

eachGame((game) => {
  for (const [name, html] of Object.entries(WRAPPERS)) {
    test(`inside ${name} it plays, and sets nothing off`, async ({ site, page }) => {
      await site.open({ html });
      await page.evaluate(() => (window.acted = []));
      const embed = await site.mount({ autoStart: true });
      await embed.click();
      await embed.expectStatus('playing');
      await site.untilMovable(embed);
      expect(await embed.answers()).toBe(true);

      const before = await embed.state();
      const { x, y } = await embed.field.boundingBox();
      await embed.click();
      await page.mouse.down();
      await page.mouse.move(x + 60, y + 60, { steps: 3 });
      await page.mouse.up();
      for (const key of ['x', 'Backspace', 'Enter']) await page.keyboard.press(key);
      expect(await embed.state()).toEqual(before);

      await embed.button('Pause').click();
      // By its text, since a label lends its own name to the first button inside it.
      await embed.root.getByRole('dialog').getByText('Resume').click();
      await embed.expectStatus('playing');
      expect(await embed.hasFocus()).toBe(true);
      expect(await page.evaluate(() => [window.acted, location.hash])).toEqual([[], '']);
    });
  }

  test('it takes a playable size in any kind of parent', async ({ site, page }) => {
    await site.open({ html: SLOT });
    const embed = await site.mount({ autoStart: true });
    const shape = await shapeOf(embed);
    for (const width of [800, 360]) {
      await page.setViewportSize({ width, height: 700 });
      for (const [name, content] of Object.entries(PARENTS)) {
        // Halved or zoomed, a phone leaves less than the narrowest game needs.
        if (width === 360 && /columns|zoom/.test(content)) continue;
        await test.step(`${name} at ${width} px`, async () => {
          const style = await page.addStyleTag({ content });
          await expectToFit(embed);
          await expectSharp(embed);
          expect(await shapeOf(embed)).toBeCloseTo(shape, 1);
          await style.evaluate((style) => style.remove());
        });
      }
    }
  });

  for (const flow of ['direction: rtl', 'writing-mode: vertical-rl']) {
    test(`its layout holds under ${flow}`, async ({ site, page }) => {
      await site.open({ html: SLOT, css: '#slot { width: 640px; height: 680px }' });
      const embed = await site.play();
      await embed.call('pause');
      const before = await embed.layout();
      await page.addStyleTag({ content: `#slot { ${flow} }` });
      await site.settle();
      expect(await embed.layout()).toEqual(before);
    });
  }

  test('in a modal dialog it plays, and a second Esc closes the dialog', async ({ site, page }) => {
    await site.open({ html: `<dialog><button>Close</button>${SLOT}</dialog>` });
    const embed = await site.mount({ autoStart: true });
    await page.locator('body > dialog').evaluate((dialog) => dialog.showModal());
    await expectToFit(embed);
    await embed.click();
    await site.untilMovable(embed);
    expect(await embed.answers()).toBe(true);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await expect(page.locator('body > dialog')).toBeHidden();
    await embed.expectStatus('paused');
    await site.expectIdle();
  });

  test('two shadow roots deep it plays, and pauses as the focus leaves', async ({ site, page }) => {
    const sheet = site.build === 'react' ? '<link rel="stylesheet" href="/dist/style.css">' : '';
    const shadow = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;
    await site.open({ html: `<input>${shadow(shadow(sheet + SLOT))}` });
    const embed = await site.mount({ autoStart: true });
    await expect(embed.root).toHaveCSS('display', 'flex');
    await embed.click();
    await site.untilMovable(embed);
    expect(await embed.answers()).toBe(true);
    await page.locator('body > input').focus();
    await embed.expectStatus('paused');
  });

  test('a host’s hotkeys hear no key that the game uses, and all others', async ({
    site,
    page,
  }) => {
    const embed = await site.play();
    await page.evaluate(() => {
      window.hotkeys = [];
      document.addEventListener('keydown', ({ key, target }) => {
        if (!target.matches('input')) window.hotkeys.push(key);
      });
    });
    await embed.answers();
    for (const key of ['Space', '/', 'p', 'p']) await page.keyboard.press(key);
    await embed.evaluate((embed) =>
      embed.root().appendChild(document.createElement('input')).focus(),
    );
    await page.keyboard.type('gg');
    expect(await page.evaluate(() => window.hotkeys)).toEqual(['/']);
  });

  test('a host that swallows keyup leaves no key held', async ({ site, page }) => {
    async function positionAfterPress() {
      const embed = await site.play();
      await embed.answers();
      await site.run(20);
      return embed.position().finally(() => embed.unmount());
    }
    const usual = await positionAfterPress();
    await page.evaluate(() =>
      document.addEventListener('keyup', (event) => event.stopPropagation(), true),
    );
    expect(await positionAfterPress()).toBe(usual);
  });

  test('moved in the page during play, it keeps its game and waits', async ({ site, page }) => {
    const embed = await site.play();
    const before = await embed.state();
    await page.locator('#slot').evaluate((slot) => document.body.prepend(slot));
    await embed.expectStatus('paused');
    expect(await embed.state()).toEqual(before);
    await embed.root.getByRole('dialog').getByRole('button', { name: 'Resume' }).click();
    await embed.awaitTick();
    expect(await embed.answers()).toBe(true);
  });

  test('the arena follows a host’s variables live, with transitions turned off', async ({
    site,
    page,
  }) => {
    await site.paintWebgl();
    await site.open({ css: '* { transition: none !important; animation: none !important }' });
    const embed = await site.play();
    const before = await embed.canvas.screenshot();
    const colours = ['accent', 'text', 'yellow', 'blue'].map((name) => `--arkapong-${name}: #f0f;`);
    await page.addStyleTag({ content: `body { ${colours.join('')} }` });
    await expect.poll(async () => (await embed.canvas.screenshot()).equals(before)).toBe(false);
  });

  test('callbacks that throw are reported to the host, and play goes on', async ({
    site,
    page,
  }) => {
    await site.open();
    await page.evaluate(() => {
      window.onHeard = () => {
        throw new Error('The host’s own fault');
      };
    });
    const embed = await site.play();
    expect(await embed.answers()).toBe(true);
    await embed.playOut();
    expect(await embed.heard('onGameOver')).toHaveLength(1);
    expect(await embed.heard('onError')).toEqual([]);
    expect(new Set(site.problems.splice(0))).toEqual(new Set(['The host’s own fault']));
  });

  test('a callback may restart the game, or take it off the page', async ({ site, page }) => {
    const embed = await site.play();
    await embed.evaluate((embed) => {
      const answers = [() => embed.handle().restart(), () => embed.unmount()];
      window.onHeard = (name) => name === 'onGameOver' && answers.shift()();
    });
    await expect
      .poll(async () => (await site.run(200, 4), embed.heard('onGameOver')), {
        intervals: [0],
        timeout: 120_000,
      })
      .toHaveLength(2);
    await expect(page.locator('[data-game]')).toHaveCount(0);
    await site.expectIdle();
  });

  test('a page translator may rewrite its text', async ({ site }) => {
    const embed = await site.play(game.busyProps);
    // As Chrome's does, it puts each text node's translation in an element of its own.
    const translate = () =>
      embed.root.evaluate((root) => {
        for (const node of [...root.querySelectorAll('*')].flatMap((each) => [
          ...each.childNodes,
        ])) {
          if (node.nodeType !== Node.TEXT_NODE || !node.parentElement.translate) continue;
          node.replaceWith(
            Object.assign(document.createElement('font'), { textContent: node.data }),
          );
        }
      });
    await translate();
    await embed.playOut();
    const [{ score }] = await embed.heard('onGameOver');
    await expect(embed.root.locator('[data-stat=score] .akp-value').first()).toHaveText(
      String(score),
    );
    await expect(embed.root.locator('> [role=status]')).toContainText(`Score: ${score}`);
    for (const command of ['quit', 'start', 'pause', 'resume']) {
      await translate();
      await embed.call(command);
    }
    expect(await embed.heard('onError')).toEqual([]);
  });
});
