/** Every screen in every language, on the narrowest phone. Each is reached once, in English. */
import { DATABASES } from '../../../server/test/support/databases.js';
import { startServer } from '../../../server/test/support/server.js';
import { LANGUAGES } from '../../languages.ts';
import { eachGame, expect, SWEEP, test } from './fixture.ts';
import { overflowingText } from './overflow.ts';
import { choose, finishGame, sampleReplay, screenOf, SHEETS } from './player.ts';

const PAGE = { html: '<div id="slot"></div>', css: 'body { margin: 0 } #slot { height: 540px }' };

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

async function expectTextToFit(embed, screen) {
  for (const language of LANGUAGES) {
    await embed.evaluate(async (embed, language) => {
      const entry = language !== 'en' && (await import(`/dist/locales/${language}.js`));
      embed.update({ messages: entry.messages });
      await window.probe.settle();
      for (const each of embed.root().getAnimations({ subtree: true }))
        if (each.effect.getTiming().iterations !== Infinity) each.finish();
    }, language);
    expect.soft(await embed.root.evaluate(overflowingText), `${screen} in ${language}`).toEqual([]);
  }
}

async function expectSheetToFit(embed, name, mode = '') {
  await choose(embed, name);
  await expectTextToFit(embed, `${mode} ${name}`);
  await choose(embed, 'Back');
}

test('a word that is too long is found', async ({ site }) => {
  await site.open(PAGE);
  const newGame = 'Neuspiel'.repeat(6);
  const embed = await site.mount({ autoStart: false, messages: { newGame } });
  expect((await embed.root.evaluate(overflowingText)).join()).toContain(newGame);
});

eachGame((game) => {
  test('each mode’s text fits', SWEEP, async ({ site }) => {
    await site.open(PAGE);
    for (const mode of game.modes) {
      const embed = await site.mount({ autoStart: false, modes: 'all', mode });
      await expect(embed.root.locator('.akp-mode-name')).not.toContainText('Classic');
      await embed.untilLoaded();
      await expectTextToFit(embed, `${mode} title`);
      if (await embed.button('Levels').isVisible()) await expectSheetToFit(embed, 'Levels', mode);
      await embed.call('focus');
      await embed.call('start');
      await site.run(8, 4);
      await expectTextToFit(embed, `${mode} play`);
      await embed.call('pause');
      await expectSheetToFit(embed, 'Help', mode);
      await embed.unmount();
    }
  });

  test('the shared screens’ text fits', SWEEP, async ({ site }) => {
    await site.open(PAGE);
    const embed = await site.mount({ autoStart: false, modes: 'all', shareUrl: '/' });
    await expectTextToFit(embed, 'title');
    await expectSheetToFit(embed, 'Modes');
    await embed.call('focus');
    await embed.call('start');
    await site.untilMovable(embed);
    await expectTextToFit(embed, 'play');
    await embed.call('pause');
    await expectTextToFit(embed, 'pause');
    await finishGame(embed);
    await expectTextToFit(embed, 'game over');
    await expectSheetToFit(embed, 'Share');
    await embed.call('quit');
    for (const sheet of SHEETS) await expectSheetToFit(embed, sheet);
    await embed.update({ replay: sampleReplay(game.id).replay });
    await expect(embed.root.getByRole('slider')).toBeVisible();
    await expectTextToFit(embed, 'replay');
  });
});

test('the online screens’ text fits', SWEEP, async ({ site, page }) => {
  const sqlite = await DATABASES[0].start();
  const server = await startServer({ DATABASE_URL: (await sqlite.create()).url });
  try {
    await site.open(PAGE);
    const props = { autoStart: false, server: server.url, seed: undefined, mode: 'survival' };
    const embed = await site.mount(props);
    await expect(embed.root.locator('.akp-ranked')).toHaveText(/^Ranked/);
    await expectTextToFit(embed, 'ranked title');
    for (const sheet of ['High scores', 'Settings']) await expectSheetToFit(embed, sheet, 'online');
    await choose(embed, 'Play online');
    await expect(embed.root.getByRole('textbox')).toBeVisible();
    await expectTextToFit(embed, 'play online');
    await embed.call('createRoom');
    await expect(screenOf(embed, 'Room')).toBeVisible();
    await expectTextToFit(embed, 'lobby');
  } finally {
    await page.goto('about:blank');
    await server.stop();
    await sqlite.remove();
  }
});
