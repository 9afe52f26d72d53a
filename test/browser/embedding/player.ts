/** What the tests of screens, storage, sound and gamepads share. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from './fixture.ts';

export const SCORES = 'arkapong:v1:scores';
export const SETTINGS = 'arkapong:v1:settings';
export const SHEETS = ['High scores', 'Help', 'Settings', 'About'];

/** What the first release stored, by key. Every later one must open it, so never edit the file. */
export const FORMAT_1 = JSON.parse(
  readFileSync(new URL('../../fixtures/storage-v1.json', import.meta.url), 'utf8'),
);

/** Call before loading the page. It then has `window.gamepad` and `window.audio`. */
export const fakeDevices = (page) =>
  page.addInitScript({ path: fileURLToPath(new URL('host/devices.js', import.meta.url)) });

/** Stores texts as they are, and anything else as JSON. */
export const store = (page, documents) =>
  page.evaluate((documents) => {
    for (const [key, value] of Object.entries(documents))
      localStorage.setItem(key, typeof value === 'string' ? value : JSON.stringify(value));
  }, documents);

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export const screenOf = (embed, name) => embed.root.getByRole('dialog', { name, exact: true });
export const nicknameOf = (embed) => embed.root.getByRole('textbox', { name: 'Nickname' });
export const namesIn = (embed) => embed.root.locator('.akp-name:visible');
export const pointsIn = (embed) => embed.root.locator('.akp-points:visible');
export const bestOf = (embed) => embed.root.locator('[data-stat=best] .akp-value');

/** A sheet's content is fetched when it is first opened. */
export const sheetLoaded = (embed) =>
  expect(embed.root.locator('.akp-sheet [aria-busy]')).toHaveCount(0);

/** Clicks buttons of the screen on show, one after another. */
export async function choose(embed, ...names) {
  for (const name of names) {
    await embed.root.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    await embed.site.settle();
    await sheetLoaded(embed);
  }
}

/** Plays a new game to its end, with just enough steering to score. Returns the score. */
export async function finishGame(embed, key?) {
  await embed.call('focus');
  await embed.call('restart');
  await embed.site.untilMovable(embed);
  await embed.answers(key);
  const { game, page } = embed.site;
  for (let turn = 0; game.keyToScore && turn < 50 && (await embed.score()) <= 0; turn++) {
    const key = game.keyToScore(await embed.state());
    await page.keyboard.down(key);
    await embed.site.run(1, 5);
    await page.keyboard.up(key);
  }
  await embed.playOut();
  const score = await embed.score();
  expect(score).toBeGreaterThan(0);
  return score;
}

/** A released replay, with its `result`. */
export const sampleReplay = (game, mode = 'classic') =>
  JSON.parse(
    readFileSync(new URL(`../../fixtures/replays/${game}.${mode}.json`, import.meta.url), 'utf8'),
  );
