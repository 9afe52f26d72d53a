/** Matches between real browsers, on a real server, through a bad network. They run in real time. */
import { axeIn } from '../axe.ts';
import { DATABASES } from '../../../server/test/support/databases.js';
import { startProxy } from '../../../server/test/support/proxy.js';
import { startServer } from '../../../server/test/support/server.js';
import { readReplay } from '../../../src/replay.ts';
import { fillWindow } from './fillWindow.ts';
import { expect, openTab, test as base } from './fixture.ts';
import { choose, screenOf } from './player.ts';

const LONG = { timeout: 100_000 };

const test = base.extend({
  async net({ site, browser, baseURL }, provide) {
    const sqlite = await DATABASES[0].start();
    const server = await startServer({ DATABASE_URL: (await sqlite.create()).url });
    const proxy = await startProxy(server.url, { roundTrip: 150, jitter: 30 });
    const elsewhere = await browser.browserType().launch(test.info().project.use.launchOptions);
    const friend = await openTab({
      ...site,
      page: await (await elsewhere.newContext({ baseURL })).newPage(),
    });
    const props = {
      server: proxy.url,
      seed: undefined,
      autoStart: false,
      autoFocus: true,
      difficulty: 'hard',
    };
    await provide({ server, proxy, friend, props });
    await Promise.all([elsewhere.close(), site.page.goto('about:blank')]);
    proxy.close();
    await server.stop();
    await sqlite.remove();
    // The browser reports each connection that a test has cut.
    for (const { problems } of [site, friend])
      expect(
        problems.splice(0).filter((text) => !/Failed to load resource|WebSocket/.test(text)),
      ).toEqual([]);
  },
});

/** Lets the held frames run with the clock, as a match needs. None run while `isHidden` is set. */
const runInRealTime = ({ page }) =>
  page.evaluate(() => {
    let last = performance.now();
    window.realTime ??= setInterval(() => {
      const now = performance.now();
      if (!window.isHidden) window.heldFrames.run(1, 1000 / (now - last));
      last = now;
    }, 32);
  });

async function mount(site, props) {
  const embed = await site.mount(props);
  await runInRealTime(site);
  return embed;
}

const roomOf = async (embed) => (await embed.heard('onRoomChange')).at(-1);
const tickOf = async (embed) => (await embed.state()).tick;

async function meet(site, { friend, props }) {
  const host = await mount(site, props);
  await host.call('createRoom');
  await expect(screenOf(host, 'Room')).toBeVisible();
  const { room } = await roomOf(host);
  const guest = await mount(friend, { ...props, room });
  await expect(screenOf(guest, 'Room')).toBeVisible();
  return { host, guest, room };
}

async function begin(...embeds) {
  for (const embed of embeds) await embed.call('start');
  for (const embed of embeds) await expect.poll(() => tickOf(embed)).toBeGreaterThan(0);
}

test('a match under a strict policy, through a stall and a cut, ends with one result', async ({
  site,
  page,
  net,
}) => {
  const { proxy, friend, props } = net;
  for (const each of [site, friend])
    each.usePolicy(`connect-src ${proxy.url} ${proxy.url.replace('http', 'ws')}`);
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const hasRoomCode = async () => (await Promise.all(scripts)).join().includes('reconnectionToken');

  const host = await mount(site, { ...props, shareUrl: '/play' });
  await expect(host.button('Play online')).toBeVisible();
  expect(await hasRoomCode()).toBe(false);
  await choose(host, 'Play online', 'Make a room');
  await expect(host.root.getByRole('img', { name: 'A QR code of the room’s link' })).toBeVisible();
  expect(await hasRoomCode()).toBe(true);
  await host.root.getByRole('textbox', { name: 'Your name' }).fill('<i>Ada</i>');

  const guest = await mount(friend, props);
  await choose(guest, 'Play online');
  const code = await host.root.locator('.akp-room-code').textContent();
  await guest.root.getByRole('textbox', { name: 'Room code' }).fill(` ${code.toLowerCase()}`);
  await friend.page.keyboard.press('Enter');
  await expect(screenOf(guest, 'Room')).toContainText('<i>Ada</i>');
  expect((await axeIn(page).include('#slot').analyze()).violations).toEqual([]);
  for (const embed of [host, guest]) await choose(embed, 'I’m ready');

  // Both run from the ball, so that it is soon over.
  for (const embed of [host, guest]) {
    await embed.expectStatus('playing');
    await embed.site.page.keyboard.down('ArrowUp');
  }
  await expect.poll(async () => (await guest.state()).paddles.left.y).toBe(2.5);
  await expect(host.root.getByRole('img', { name: /connection$/ })).toBeVisible();
  proxy.stall(1200);
  await expect.poll(() => tickOf(host)).toBeGreaterThan(200);
  proxy.isDown = true;
  proxy.cut();
  await expect(guest.root).toContainText('Reconnecting…');
  proxy.isDown = false;

  for (const { root } of [host, guest])
    await expect(root).toHaveAttribute('data-status', 'over', LONG);
  const [[first], [second]] = [await host.heard('onGameOver'), await guest.heard('onGameOver')];
  const { scores, winners, state } = readReplay(first.replay);
  expect(first).toMatchObject({ mode: 'versus', scores, score: scores[0], won: winners[0] === 0 });
  expect(second).toEqual({ ...first, score: scores[1], won: !first.won });
  expect([await host.state(), await guest.state()]).toEqual([state, state]);
  const events = await host.heard('onEvent');
  expect(events.filter(({ event }) => event.type === 'point')).toHaveLength(scores[0] + scores[1]);
  expect(await guest.heard('onEvent')).toEqual(events);
  await expect(screenOf(first.won ? host : guest, 'You win!')).toBeVisible();
  const storedKeys = () => page.evaluate(() => Object.keys(localStorage));
  expect(await storedKeys()).toEqual([expect.stringMatching(/^arkapong:v1:seat:/)]);

  // The result outlasts its room, even on a site that echoes the room.
  await host.update({ room: (await roomOf(host)).room });
  await net.server.stop('SIGTERM');
  await expect.poll(() => roomOf(host)).toMatchObject({ room: null });
  await host.update({ room: null });
  const result = screenOf(host, first.won ? 'You win!' : 'You lose');
  await expect(result).toContainText('The server is restarting, so the room has closed.');
  await expect(host.button('Rematch')).toHaveCount(0);
  await choose(host, 'Another room');
  await expect(host.button('Make a room')).toBeVisible();
  expect(await storedKeys()).toEqual([]);
});

test('a guest in the arcade hears of a refused name, is back after a reload or a closed tab, and stays out once removed', async ({
  site,
  net,
}) => {
  const { friend, props } = net;
  friend.useGame('arcade');
  const { host, guest, room } = await meet(site, net);
  const field = guest.root.getByRole('textbox', { name: 'Your name' });
  await field.fill('fuck');
  await expect(guest.root).toContainText('The server does not show that name.');
  await expect(host.root).not.toContainText('does not show');
  await field.fill('Grace');
  await expect(host.button('Remove Grace')).toBeVisible();

  await friend.open();
  await expect(screenOf(await mount(friend, props), 'Room')).toContainText('Grace You');
  const tab = await openTab(friend);
  await friend.page.close();
  await expect(screenOf(host, 'Room')).toContainText('Away');
  const invited = await mount(tab, { ...props, room });
  await expect(screenOf(invited, 'Room')).toContainText('Grace You');

  await choose(host, 'Remove Grace');
  await expect(invited.root.getByRole('alert')).toBeVisible();
  await tab.open();
  const removed = await mount(tab, { ...props, room });
  await expect(removed.root.getByRole('alert')).toHaveText('The host removed you from the room.');
});

test('a host who unmounts closes the socket, and passes the room on', async ({
  site,
  page,
  net,
}) => {
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  const { host, guest } = await meet(site, net);
  await expect(guest.button('Match settings')).toHaveCount(0);
  await host.unmount();
  await expect(guest.button('Match settings')).toBeVisible();
  await expect.poll(() => sockets.map((socket) => socket.isClosed())).toEqual([true]);
  expect(await page.evaluate(() => Object.keys(sessionStorage))).toEqual([]);
  await choose(guest, 'Add a bot', 'I’m ready');
  await guest.expectStatus('playing');
  await guest.call('quit');
  await expect(guest.button('New game')).toBeVisible();
  expect(await roomOf(guest)).toMatchObject({ room: null });
});

test('a wrong code, a full room and a server that is down each have words and a way on', async ({
  site,
  net,
}) => {
  const { guest, room } = await meet(site, net);
  await site.page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('div'), { id: 'more' })),
  );
  const third = await site.mount({ ...net.props, room: 'KKKKKKK', storageKey: null }, '#more');
  await expect(third.root.getByRole('alert')).toHaveText(/no room with that code/);
  await third.update({ room });
  await expect(third.root.getByRole('alert')).toHaveText('That room is full.');
  await guest.call('leaveRoom');
  await expect(async () => {
    if (await third.button('Try again').count()) await choose(third, 'Try again');
    await expect(screenOf(third, 'Room')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await third.update({ room: null });
  await net.server.stop();
  await choose(third, 'Play online', 'Make a room');
  await expect(third.root.getByRole('alert')).toHaveText('The server cannot be reached.');
  await choose(third, 'Back', 'New game');
  await third.expectStatus('playing');
});

test('a site that echoes the room can move on to another, and a second game takes no seat', async ({
  site,
  page,
  net,
}) => {
  const host = await mount(site, net.props);
  await page.evaluate(() => {
    window.onHeard = (name, { room }) =>
      name === 'onRoomChange' && window.embeds[0].update({ room });
    document.body.append(Object.assign(document.createElement('div'), { id: 'more' }));
  });
  const rooms = async () => [
    ...new Set((await host.heard('onRoomChange')).map(({ room }) => room)),
  ];
  for (const count of [1, 2]) {
    await host.call('createRoom');
    await expect.poll(rooms).toEqual(Array(count).fill(expect.stringMatching(/^K/)));
  }
  await host.call('joinRoom', 'typo');
  await expect.poll(() => host.heard('onError')).toHaveLength(1);
  const second = await site.mount({ ...net.props, autoFocus: false }, '#more');
  await expect(second.root).toContainText('Unranked');
  await page.waitForTimeout(1000);
  await expect(screenOf(host, 'Room')).toBeVisible();
  expect(await second.heard('onRoomChange')).toEqual([]);
});

test.describe('Roll a Ball', () => {
  test.use({ gameId: 'roll-a-ball' });

  test('Esc is a menu over live play, and a hidden tab and a reload get their seat back', async ({
    site,
    page,
    net,
  }) => {
    // A party, since it lasts whatever the players do.
    net.props.mode = 'party';
    const { host, guest, room } = await meet(site, net);
    await begin(host, guest);
    await page.keyboard.press('Escape');
    await expect(host.root).toContainText('The match goes on');
    await expect(host.canvas).toBeVisible();
    const tick = await tickOf(host);
    await host.call('pause');
    await expect.poll(() => tickOf(host)).toBeGreaterThan(tick + 20);
    expect(await host.heard('onError')).toMatchObject([
      { error: expect.stringContaining('refused') },
    ]);
    await choose(host, 'Back to the match');

    const { friend, props } = net;
    await friend.page.evaluate(() => (window.isHidden = true));
    await expect(host.root).toContainText('A bot stands in for Player 2');
    await friend.page.evaluate(() => (window.isHidden = false));
    await expect(host.root).toContainText('Player 2 is back');

    await friend.open();
    const returned = await mount(friend, props);
    await returned.expectStatus('playing');
    expect(await roomOf(returned)).toMatchObject({ room, seat: 1 });
    await expect.poll(() => tickOf(returned)).toBeGreaterThan(tick);
    // An easy bot never jumps.
    await returned.call('focus');
    await friend.page.keyboard.down('Space');
    const jump = expect.objectContaining({
      event: expect.objectContaining({ type: 'jump', player: 1 }),
    });
    await expect.poll(() => host.heard('onEvent')).toContainEqual(jump);
  });

  test('a friend comes in through the arcade, and each steers their own ball', async ({
    site,
    net,
  }) => {
    const { friend, props } = net;
    const host = await mount(site, { ...props, difficulty: 'easy' });
    await choose(host, 'Play online', 'Make a room', 'Add a bot');
    friend.useGame('arcade');
    const guest = await mount(friend, {
      ...props,
      room: `/play#room=${(await roomOf(host)).room}`,
    });
    await expect(screenOf(guest, 'Room')).toBeVisible();
    await begin(host, guest);
    const before = (await host.state()).players;
    expect(before).toHaveLength(3);
    await guest.call('focus');
    await friend.page.keyboard.down('ArrowLeft');
    await expect.poll(async () => (await host.state()).players[1].x).toBeLessThan(before[1].x - 2);
    await expect(host.button('Reset')).toHaveCount(0);

    await guest.call('joinRoom', 'KKKKKKK');
    await expect(guest.root.getByRole('alert')).toHaveText(/no room with that code/);
    await expect(guest.root).toHaveAttribute('data-game', 'arkapong');
  });
});

test('a field that is entered as its screen opens keeps the focus', async ({ site, net }) => {
  const host = await mount(site, net.props);
  await host.evaluate((embed) => {
    const root = embed.root();
    const observer = new MutationObserver(() => {
      const field = root.querySelector('[data-screen="lobby"] input');
      field?.focus();
      if (field) observer.disconnect();
    });
    observer.observe(root, { childList: true, subtree: true });
  });
  await choose(host, 'Play online', 'Make a room');
  await expect(host.root.getByRole('img', { name: /connection/ })).toBeVisible();
  await expect(host.root.getByRole('textbox', { name: 'Your name' })).toBeFocused();
});

test('on a phone, a wide name fits, and the result marks who left', async ({ site, page, net }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await site.open();
  await fillWindow(page);
  const { host, guest } = await meet(site, net);
  const name = 'W'.repeat(12);
  const fieldOf = ({ root }) => root.getByRole('textbox', { name: 'Your name' });
  for (const embed of [host, guest]) await fieldOf(embed).fill(name);
  const names = host.root.locator('.akp-seat-name > bdi');
  await expect(names).toHaveText([name, name]);
  const isWhole = (parts) => parts.map((part) => part.scrollWidth <= part.clientWidth);
  expect(await names.evaluateAll(isWhole)).toEqual([true, true]);
  expect((await fieldOf(host).boundingBox()).height).toBeGreaterThanOrEqual(44);

  await choose(host, 'I’m ready');
  await begin(guest);
  await page.keyboard.down('ArrowLeft');
  await guest.call('focus');
  await net.friend.page.keyboard.press('Escape');
  await choose(guest, 'Leave');
  await screenOf(guest, 'Leave the match?').getByRole('button', { name: 'Leave' }).click();
  const result = screenOf(host, 'You win!');
  await expect(result).toBeVisible(LONG);
  await expect(result.getByRole('listitem').last()).toContainText(
    /Left early · A bot played \d+ s/,
  );
  await expect(result).toContainText('Nobody is left for a rematch.');
  await choose(host, 'Back to the room');
  await expect(screenOf(host, 'Room')).toContainText('Invite a friend to begin.');
});
