/** A contest from end to end: staff in the console, and customers on the site. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ADA, BOB, tokenOf } from '../../../server/test/support/customers.js';
import { ADMIN_TOKEN } from '../../../server/test/support/server.js';
import { button, expectSound, PHONE, playOut, press, runFrames, test } from './support.ts';

const CUP = {
  title: 'Cup',
  game: 'maze-chase',
  setup: { lives: 1, seconds: 4 },
  attemptsPerDay: 2,
};

const tagsFor = (
  server,
  more = '',
) => `<script type="module" src="${server.url}/widget/arkapong.js"></script>
  <arkapong-game server="${server.url}" board="cup" ${more} style="display: block; height: 520px"></arkapong-game>`;

const gameIn = (page) => page.locator('arkapong-game');
const entriesOn = async (server) =>
  (await server.asAdmin('GET', '/v1/admin/scores?board=cup')).body.rows;

async function playAttempt(page, key = 'ArrowLeft') {
  await expect(page.locator('[data-status=playing]')).toBeVisible();
  await page.keyboard.press(key);
  await playOut(page);
}

test('staff make a contest, two customers play it, and staff get the winners', async ({
  openConsole,
  openSite,
}) => {
  const staff = await openConsole();
  await expect(staff).not.toHaveURL(/token/);
  await staff.getByRole('link', { name: 'New contest' }).click();
  await staff.getByLabel('Title').fill('The <b>Lemonade</b> Cup');
  await staff.getByLabel('Id').fill('cup');
  await staff.getByLabel('Game', { exact: true }).selectOption('Maze Chase');
  await staff.getByLabel('Lives').fill('0');
  await staff.getByLabel('Seconds of play').fill('4');
  await staff.getByLabel('Closes').fill('2039-04-15T17:00');
  await staff.getByLabel('Time zone').fill('Europe/London');
  await staff.getByLabel('Attempts a day').fill('2');
  await staff.getByLabel('Who may enter').selectOption('Signed-in customers');
  await press(staff, 'Make the contest');
  await expect(staff.getByLabel('Lives')).toBeFocused();
  await expect(staff.getByLabel('Lives')).toHaveAccessibleDescription(/lives must be/);
  await expectSound(staff, 'console-form');
  await staff.getByLabel('Lives').fill('1');
  await press(staff, 'Make the contest', 'Try it');
  await expect(gameIn(staff)).toContainText('Sign in to this site to enter.');
  await press(staff, 'Try it');
  const snippet = await staff.locator('pre').textContent();

  const ada = await openSite(snippet.replaceAll('CUSTOMER_TOKEN', ADA));
  await expect(gameIn(ada)).toContainText('2 attempts left today');
  await expect(gameIn(ada).getByRole('heading')).toHaveText('The <b>Lemonade</b> Cup');
  await expectSound(ada, 'contest-title');
  await press(ada, 'Play');
  await expect(gameIn(ada)).toContainText('Ada Lovelace of the Analytical Engine');
  await expectSound(ada, 'contest-consent');
  await press(ada, 'Yes, play');
  await playAttempt(ada);
  await expect(gameIn(ada)).toContainText(/Entered: \d+\. Your best is in place 1\./);
  await expectSound(ada, 'contest-result');
  await press(ada, 'Play again');
  await playAttempt(ada, 'ArrowRight');
  await expect(gameIn(ada)).toContainText('No attempts left.');
  await expect(button(ada, 'Play again')).toHaveCount(0);
  await press(ada, 'Practice');
  await playAttempt(ada);
  await expect(gameIn(ada)).toContainText('Practice: this game does not count.');
  expect(await ada.evaluate(() => JSON.stringify(localStorage))).not.toContain(ADA);

  const bob = await openSite(snippet.replaceAll('CUSTOMER_TOKEN', BOB), PHONE);
  await press(bob, 'Play', 'Yes, play');
  await playAttempt(bob);
  const table = bob.locator('arkapong-board');
  await table.scrollIntoViewIfNeeded();
  await expect(table.getByRole('listitem')).toHaveCount(2);
  await expect(table.locator('li[aria-current=true]')).toContainText('Bob');
  await expectSound(bob, 'contest-phone');
  await press(table, /^Watch the replay of Ada/);
  await expect(table.getByRole('slider', { name: 'Position' })).toBeVisible();
  await runFrames(bob);
  await expectSound(bob, 'contest-watch');
  await press(table, 'Back');
  await expect(table.getByRole('listitem')).toHaveCount(2);

  await staff.reload();
  await expect(staff.getByRole('heading', { name: '3 entries from 2 players' })).toBeVisible();
  const bobsRun = staff.getByRole('group', { name: 'The run of Bob' });
  await press(bobsRun, 'Watch');
  await expect(staff.getByRole('slider', { name: 'Position' })).toBeVisible();
  await expectSound(staff, 'console-contest');
  await press(bobsRun, 'Remove');
  await expect(staff.getByRole('heading', { name: '2 entries from 1 player' })).toBeVisible();
  await press(staff, 'Undo');
  await expect(bobsRun).toBeVisible();
  const [download] = await Promise.all([
    staff.waitForEvent('download'),
    press(staff, 'Download CSV'),
  ]);
  expect(readFileSync(await download.path(), 'utf8').match(/customer-\d+/g)).toHaveLength(3);

  await staff.getByRole('link', { name: 'Edit' }).click();
  await expect(staff.getByLabel('Lives')).toBeDisabled();
  await expect(staff.getByLabel('Closes')).toHaveValue('2039-04-15T17:00');
  await staff.getByLabel('Title').fill('The Lime Cup');
  await press(staff, 'Save');
  await expect(staff.getByRole('heading', { name: 'The Lime Cup', exact: true })).toBeVisible();
});

test('on a phone, staff sign in, review a report, rename and ban, and read the log', async ({
  server,
  newPage,
  openSite,
}) => {
  await server.asAdmin('PUT', '/v1/admin/boards/cup', CUP);
  const player = await openSite(tagsFor(server));
  await press(player, 'Play');
  await player.getByLabel('Public name').fill('<i>Eve</i>');
  await press(player, 'Yes, play');
  await playAttempt(player);
  await expect(gameIn(player)).toContainText('Entered');
  const [{ id }] = await entriesOn(server);
  await server.call('POST', `/v1/scores/${id}/reports`, {
    body: { reason: 'name', note: '<img src=x> Rude' },
  });

  const staff = await newPage({ ...PHONE, colorScheme: 'dark' });
  await staff.goto(`${server.url}/admin`);
  for (const token of ['a-wrong-token-for-this-server', ADMIN_TOKEN]) {
    await staff.getByLabel('Admin token').fill(token);
    await staff.keyboard.press('Enter');
    if (token !== ADMIN_TOKEN)
      await expect(staff.getByRole('alert')).toContainText('not this server’s');
  }
  await expect(staff.getByText('1 entry from 1 player')).toBeVisible();
  await expectSound(staff, 'phone-contests');
  await staff.getByRole('link', { name: 'Review 1' }).click();
  await expect(staff.locator('blockquote')).toHaveText('<img src=x> Rude');
  await press(staff, 'Rename');
  await expectSound(staff, 'phone-review');
  await staff.keyboard.type('Polite');
  await staff.keyboard.press('Enter');
  await expect(staff.getByRole('group', { name: 'The run of Polite' })).toBeVisible();
  await press(staff, 'Pass');
  await expect(staff.getByText('No report is waiting.')).toBeVisible();
  await staff.getByRole('link', { name: 'Players' }).click();
  await press(staff, 'Ban');
  await expect(button(staff, 'Lift ban')).toHaveCount(2);
  await expectSound(staff, 'phone-players');
  await staff.getByRole('link', { name: 'Health' }).click();
  await expect(staff.getByText('All is well')).toBeVisible();
  await expectSound(staff, 'phone-health');
  await staff.getByRole('link', { name: 'Log' }).click();
  await press(staff, 'Undo: Banned a player');
  await expect(staff.getByText('Undid an act')).toBeVisible();
  await expectSound(staff, 'phone-log');
  expect(await entriesOn(server)).toMatchObject([{ name: 'Polite', banned: false, reports: [] }]);
});

test('a token that expires in mid-game is fetched again, and the entry stands', async ({
  server,
  openSite,
}) => {
  await server.asAdmin('PUT', '/v1/admin/boards/cup', { ...CUP, players: 'signed-in' });
  const brief = tokenOf({ sub: 'customer-18', name: 'Bob', exp: Date.now() / 1000 + 30 });
  const script = `<script>document.querySelector('arkapong-game').token = async () => window.fresh ?? '${brief}';</script>`;
  const page = await openSite(tagsFor(server) + script);
  await press(page, 'Play', 'Yes, play');
  await expect(page.locator('[data-status=playing]')).toBeVisible();
  await server.wait(100_000);
  await page.evaluate((token) => (window.fresh = token), BOB);
  await playAttempt(page);
  await expect(gameIn(page)).toContainText('Entered');
  expect(await entriesOn(server)).toMatchObject([{ customer: 'customer-18' }]);
});

test('with the server away no attempt is spent, and a score that waits is sent after a reload', async ({
  server,
  openSite,
}) => {
  await server.asAdmin('PUT', '/v1/admin/boards/cup', CUP);
  const page = await openSite(tagsFor(server, `token="${BOB}"`));
  await page.route('**/v1/{tickets,scores}', (route) => route.abort());
  await press(page, 'Play', 'Yes, play');
  await expect(gameIn(page)).toContainText('No attempt was spent.');
  await page.unrouteAll();
  await page.route('**/v1/scores', (route) => route.abort());
  await press(page, 'Play');
  await playAttempt(page);
  await expect(gameIn(page)).toContainText('has not reached the server yet');
  await expect(gameIn(page)).toContainText('1 attempt left today');
  await page.unrouteAll();
  await page.reload();
  await expect.poll(() => entriesOn(server)).toHaveLength(1);
});

test('a pause sends the score so far, and a player who removes it gets no attempt back', async ({
  server,
  openSite,
}) => {
  await server.asAdmin('PUT', '/v1/admin/boards/cup', { ...CUP, setup: {} });
  const page = await openSite(tagsFor(server));
  await press(page, 'Play', 'Yes, play');
  await expect(page.locator('[data-status=playing]')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await runFrames(page, 16);
  await page.keyboard.press('p');
  await expect(page.getByRole('timer')).toContainText(/Resume within [12]:\d\d/);
  await expect.poll(() => entriesOn(server)).toHaveLength(1);
  await expect(button(page, 'Save and quit')).toHaveCount(0);
  await expectSound(page, 'contest-pause');
  await press(page, 'End game');
  await press(page.getByRole('dialog', { name: /^End this game/ }), 'End game');
  await expect(page.getByText(/^Entered/)).toBeVisible();
  // By key, since a click there so soon would count as the second half of a double tap.
  await button(page, 'Settings').press('Enter');
  await press(page, 'Remove my entries');
  await press(page.getByRole('dialog', { name: /^Remove your entries/ }), /remove/i);
  await expect.poll(() => entriesOn(server)).toEqual([]);
  await page.reload();
  await expect(gameIn(page)).toContainText('1 attempt left today');
});
