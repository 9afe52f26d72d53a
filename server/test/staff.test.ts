/** What the console uses: undoing, the log, the CSV, webhooks, and who may reach it all. */
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import {
  ADA,
  asAdmin,
  askTicket,
  BOB,
  CUP,
  enterContest,
  JWT_SECRET,
  makeContest,
  tokenOf,
} from './support/contest.js';
import { DAY, expectRefusal, idsOn, MINUTE, readBoard } from './support/play.js';
import { ADMIN_TOKEN } from './support/server.js';
import { onEachDatabase, serverForTest, sharedServer } from './support/suite.js';

const KEY = Buffer.from('a key for webhooks, in tests only');
const SOON = { timeout: 20_000, interval: 50 };

/** The site's back end. It checks each signature as the specification says, without the library that makes it. */
async function startReceiver() {
  const receiver = { status: 204, heard: [], url: '' };
  const server = createServer(async (request, response) => {
    const {
      'webhook-id': id,
      'webhook-timestamp': time,
      'webhook-signature': signature,
    } = request.headers;
    const body = await text(request);
    const isSigned =
      signature ===
      `v1,${createHmac('sha256', KEY).update(`${id}.${time}.${body}`).digest('base64')}`;
    receiver.heard.push({ id, isSigned, status: receiver.status, ...JSON.parse(body) });
    response.writeHead(receiver.status).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return Object.assign(receiver, { url: `http://127.0.0.1:${server.address().port}/hook` });
}

onEachDatabase((engine) => {
  const server = sharedServer(engine, { JWT_SECRET });
  const admin = (...given) => asAdmin(server, ...given);
  const undo = ({ headers }) => admin('POST', `/v1/admin/acts/${headers.get('Arkapong-Act')}/undo`);
  const namesOn = async () => (await readBoard(server, 'cup')).rows.map(({ name }) => name);

  test('a removal, a renaming, a ban and a pass can each be undone once, and all is logged', async () => {
    await makeContest(server, { attemptsPerDay: null });
    const { id } = await enterContest(server, BOB);
    const [{ player, customer }] = (await admin('GET', '/v1/admin/scores?board=cup&order=best'))
      .body.rows;
    expect(customer).toBe('customer-18');
    const replay = (await server.call('GET', `/v1/scores/${id}/replay`)).body;

    const removal = await admin('DELETE', `/v1/scores/${id}`);
    expect(await idsOn(server, 'cup')).toEqual([]);
    expect((await undo(removal)).status).toBe(204);
    expectRefusal(await undo(removal), 409, 'locked');
    expect((await server.call('GET', `/v1/scores/${id}/replay`)).body).toBe(replay);

    const renaming = await admin('PATCH', `/v1/admin/players/${player}`, { name: 'Player 1' });
    expect((await enterContest(server, BOB)).name).toBe('Player 1');
    await undo(renaming);
    expect(await namesOn()).toEqual(['Bob']);

    const ban = await admin('POST', '/v1/admin/bans', { player });
    expect(await namesOn()).toEqual([]);
    await undo(ban);
    expect(await namesOn()).toEqual(['Bob']);

    await server.call('POST', `/v1/scores/${id}/reports`, { body: { reason: 'name' } });
    const pass = await admin('POST', `/v1/admin/scores/${id}/pass`);
    expect((await admin('GET', '/v1/admin/status')).body.waiting).toMatchObject({ reported: 0 });
    await undo(pass);
    expect((await admin('GET', '/v1/admin/status')).body.waiting).toMatchObject({ reported: 1 });

    const late = await admin('DELETE', `/v1/scores/${id}`);
    await server.wait(DAY + MINUTE);
    expectRefusal(await undo(late), 409, 'locked');
    const { rows } = (await admin('GET', '/v1/admin/acts')).body;
    expect(
      rows
        .map(({ type }) => type)
        .filter((type) => type !== 'act.undone')
        .reverse(),
    ).toEqual([
      'contest.made',
      'score.removed',
      'player.renamed',
      'player.banned',
      'score.passed',
      'score.removed',
    ]);
    expect(rows.filter(({ canUndo }) => canUndo)).toEqual([]);
  });

  test('the CSV has every entry, best first, and its names stay text', async () => {
    await makeContest(server, { setup: {} });
    const eve = tokenOf({ sub: '@eve', name: '=HYPERLINK("x"), Zoë' });
    const entries = [
      await enterContest(server, eve, 1200),
      await enterContest(server, BOB, 700),
      await enterContest(server, BOB),
    ];
    await server.call('POST', `/v1/scores/${entries[1].id}/reports`, {
      body: { reason: 'cheating' },
    });
    const response = await fetch(`${server.url}/v1/admin/boards/cup/entries.csv`, {
      headers: { Authorization: `Bearer ${ADMIN_TOKEN}` },
    });
    expect(response.headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
    const csv = Buffer.from(await response.arrayBuffer()).toString();
    const [first, second, third] = entries;
    expect(csv.replace(/"2031-04-09T[^"]+"/g, 'at').split('\r\n')).toEqual([
      '\ufeffrank,id,player,name,score,time_ms,at,flags',
      `1,"${first.id}","'@eve","'=HYPERLINK(""x""), Zoë",${first.score},,at,""`,
      `2,"${second.id}","customer-18","Bob",${second.score},,at,"reported"`,
      `,"${third.id}","customer-18","Bob",${third.score},,at,""`,
      '',
    ]);
    expect((await admin('GET', '/v1/admin/boards/cup/days')).body.days).toEqual([
      { date: '2031-04-09', entries: 3, players: 2 },
    ]);
  });

  test('the site hears of scores and of the close, under one id each, through a kill and its own failures', async () => {
    const [site, db] = [await startReceiver(), await engine.create()];
    const env = {
      DATABASE_URL: db.url,
      JWT_SECRET,
      WEBHOOK_URL: site.url,
      WEBHOOK_SECRET: `whsec_${KEY.toString('base64')}`,
    };
    const clock = { offset: Date.parse('2031-04-15T16:50Z') - Date.now() };
    const first = await serverForTest(env, clock);
    await makeContest(first);
    site.status = 500;
    const { id, score } = await enterContest(first, BOB);
    const failures = async () =>
      (await asAdmin(first, 'GET', '/v1/admin/status')).body.webhooks.failed;
    await expect
      .poll(failures, SOON)
      .toMatchObject([{ type: 'score.accepted', failure: 'The site answered 500' }]);
    await first.stop();

    site.status = 204;
    clock.offset += MINUTE;
    const both = [await serverForTest(env, clock), await serverForTest(env, { ...clock })];
    const taken = () => site.heard.filter(({ status }) => status === 204);
    await asAdmin(both[0], 'DELETE', `/v1/scores/${id}`);
    await expect.poll(taken, SOON).toHaveLength(2);
    await both[0].setTime('2031-04-15T16:59:59Z');
    await askTicket(both[0], ADA);
    await Promise.all(both.map((each) => each.setTime('2031-04-15T17:03Z')));
    await expect.poll(taken, SOON).toHaveLength(3);

    const data = { id, board: 'cup', player: 'customer-18', name: 'Bob', score };
    const shared = { isSigned: true, timestamp: expect.stringMatching(/^2031-04-15T/) };
    expect(taken().sort((a, b) => a.timestamp.localeCompare(b.timestamp))).toMatchObject([
      { ...shared, id: site.heard[0].id, type: 'score.accepted', data },
      { ...shared, type: 'score.removed', data },
      { ...shared, type: 'board.closed', data: { board: 'cup', closes: CUP.closes } },
    ]);
  });

  test('wrong tokens are rate-limited, after which the right one tells nothing either', async () => {
    const own = await serverForTest({ DATABASE_URL: (await engine.create()).url, RATE_LIMIT: 120 });
    const status = (token, headers?) => own.call('GET', '/v1/admin/status', { token, headers });
    for (const guess of ['one', 'two']) expectRefusal(await status(guess), 401, 'unauthorized');
    for (const token of ['three', ADMIN_TOKEN])
      expectRefusal(await status(token), 429, 'rate-limited');
    expect((await status(ADMIN_TOKEN, { 'X-Forwarded-For': '192.0.2.7' })).status).toBe(200);
    await own.wait(MINUTE + 1000);
    expect((await status(ADMIN_TOKEN)).status).toBe(200);
  });

  test('the console is served under a strict policy, works from its own origin, and from no other', async () => {
    const own = await serverForTest({
      DATABASE_URL: (await engine.create()).url,
      ALLOWED_ORIGINS: 'https://shop.example',
    });
    const page = await own.call('GET', '/admin');
    expect(page.body).toContain('<title>');
    expect(page.headers.get('Content-Security-Policy')).toMatch(
      /default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    const from = (Origin, token = ADMIN_TOKEN) =>
      own.call('POST', '/v1/admin/webhooks/retry', { token, headers: { Origin } });
    expect((await from(own.url)).status).toBe(204);
    expectRefusal(await from('https://evil.example'), 403, 'foreign-origin');
    expectRefusal(await from(own.url, 'wrong'), 403, 'foreign-origin');
  });
});
