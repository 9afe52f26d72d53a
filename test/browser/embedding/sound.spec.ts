import { eachGame, expect, test } from './fixture.ts';
import { choose, fakeDevices } from './player.ts';

const ON_TITLE = { autoStart: false, autoFocus: true };

const audio = (page, method, argument) =>
  page.evaluate(([method, it]) => window.audio[method](it), [method, argument]);
const expectStates = (page, ...states) => expect.poll(() => audio(page, 'states')).toEqual(states);

test('the browser’s own audio starts with a click, and closes with the game', async ({
  site,
  page,
}) => {
  await site.open();
  await page.evaluate(() => {
    window.AudioContext = class extends AudioContext {
      isLatest = (window.context = this);
    };
  });
  const state = () => page.evaluate(() => window.context?.state);
  const embed = await site.mount({ autoStart: true });
  await embed.click();
  await expect.poll(state).toBe('running');
  await embed.unmount();
  await expect.poll(state).toBe('closed');
});

test.describe('sound', () => {
  test.beforeEach(({ site }) => fakeDevices(site.page));

  eachGame(() => {
    test('there is none until it is touched, and none after it is gone', async ({ site, page }) => {
      const embed = await site.mount({ autoStart: true });
      await site.run(20, 4);
      await expectStates(page);

      await embed.click();
      expect(await audio(page, 'pass', 1)).not.toEqual([]);
      await embed.playOut();
      expect(await audio(page, 'effects')).toBeGreaterThan(0);

      await embed.unmount();
      await expectStates(page, 'closed');
      await site.expectIdle();
    });
  });

  test('music goes on unbroken across screens', async ({ site, page }) => {
    const embed = await site.mount(ON_TITLE);
    const steps = [
      () => choose(embed, 'Settings'),
      () => choose(embed, 'Light', 'Back'),
      () => choose(embed, 'New game'),
      () => embed.button('Pause').click(),
      () => choose(embed, 'Restart'),
      () => embed.playOut(),
      () => choose(embed, 'Quit'),
    ];
    const heard = [];
    for (const step of steps) {
      await step();
      heard.push(...(await audio(page, 'pass', 1)));
    }
    await expectStates(page, 'running');
    await embed.unmount();

    await site.mount(ON_TITLE);
    expect(heard.length).toBeGreaterThan(steps.length);
    expect(heard).toEqual(await audio(page, 'pass', steps.length));
  });

  test('two games never sound together, and neither without the focus', async ({ site, page }) => {
    await site.open({
      html: '<input id="before"><div id="a"></div><div id="b"></div>',
      css: 'div { width: 300px }',
    });
    await site.mount(ON_TITLE, '#a');
    site.useGame('maze-chase');
    const b = await site.mount({ autoStart: false }, '#b');
    await audio(page, 'pass', 1);
    expect(await audio(page, 'ringing')).toBeGreaterThan(0);

    await b.call('focus');
    await expectStates(page, 'running');
    expect(await audio(page, 'ringing')).toBe(0);
    expect(await audio(page, 'pass', 1)).not.toEqual([]);

    const hide = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await hide(true);
    await expectStates(page, 'suspended');
    await hide(false);
    await expectStates(page, 'running');
    await page.locator('#before').focus();
    await expectStates(page, 'suspended');
    await site.expectIdle();
  });

  test('withheld or interrupted, it comes with the next gesture', async ({ site, page }) => {
    await site.open();
    await page.evaluate(() => ((window.audio.isAllowed = false), window.gamepad.plug()));
    const embed = await site.mount(ON_TITLE);
    await expectStates(page, 'suspended');
    await page.evaluate(() => (window.audio.isAllowed = true));
    for (const gesture of [
      () => page.keyboard.press('x'),
      () => embed.click(),
      () => page.evaluate(() => window.gamepad.press('down')),
    ]) {
      expect(await audio(page, 'pass', 1)).toEqual([]);
      await gesture();
      expect(await audio(page, 'pass', 1)).not.toEqual([]);
      await audio(page, 'interrupt');
    }
  });

  test('the button and M mute it, on any screen and for the next visit', async ({ site, page }) => {
    const embed = await site.mount(ON_TITLE);
    await embed.button('Mute').click();
    await expectStates(page, 'suspended');
    await choose(embed, 'Help', 'Unmute');
    await expectStates(page, 'running');
    await page.keyboard.press('m');
    await expectStates(page, 'suspended');

    await site.open();
    await site.play();
    await expectStates(page);
    await page.keyboard.press('m');
    await expectStates(page, 'running');
  });
});
