/** What a screen reader says of a game, from its title to its result. */
import { startReader } from '../screenReader.ts';
import { eachGame, expect, test } from './fixture.ts';

const saying = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)]);

eachGame(() => {
  test('it says how to start and steer, that play has begun, and the result', async ({
    site,
    page,
  }) => {
    const embed = await site.mount({ autoStart: false, modes: 'all' });
    await embed.fetchFeatures();
    const reader = await startReader(page);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    expect(await reader.heard()).toEqual(
      saying(/^application, .+, Press Enter to play · ↑.* to \w+/),
    );
    const title = await reader.walk(embed.root);
    expect(title).toEqual(saying(/^heading, .+, level 2$/));
    expect(title).toEqual(saying(/^image, .{30}/));

    await page.keyboard.press('Enter');
    await embed.awaitTick();
    await embed.answers();
    expect(await reader.heard()).toEqual(saying(/^polite: \w/));
    expect(await embed.root.getAttribute('aria-description')).not.toContain('Enter to play');

    await embed.playOut();
    const heard = await reader.heard();
    expect(heard).toEqual(saying(/^dialog, (Game over|Time is up)/));
    expect(heard).toEqual(saying(new RegExp(`^polite: Score: ${await embed.score()}\\. `)));
    const all = [...title, ...(await reader.walk(embed.root))];
    expect(all.filter((phrase) => /^(button|image|textbox|dialog|group)$/.test(phrase))).toEqual(
      [],
    );
  });
});
