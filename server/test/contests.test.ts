/** Making a contest, its attempts and deadlines, and its players. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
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
  sendEntry,
  tokenOf,
} from './support/contest.js';
import {
  DAY,
  expectRefusal,
  HOUR,
  idsOn,
  MINUTE,
  newPlayer,
  playOn,
  readBoard,
  record,
} from './support/play.js';
import { ADMIN_TOKEN, CLI } from './support/server.js';
import { onEachDatabase, serverForTest, sharedServer } from './support/suite.js';

const NOON = Date.parse('2031-04-09T12:00Z');
const clockAt = (time) => ({ offset: time - Date.now() });

onEachDatabase((engine) => {
  const server = sharedServer(engine, { JWT_SECRET });
  const put = (body, id = 'cup') => asAdmin(server, 'PUT', `/v1/admin/boards/${id}`, body);
  const rulesFor = async (token?) =>
    (await server.call('GET', '/v1/boards/cup/rules', { token })).body;
  const ownServer = async (env = {}, clock = clockAt(NOON)) => {
    const db = await engine.create();
    const start = () => serverForTest({ DATABASE_URL: db.url, JWT_SECRET, ...env }, clock);
    return { ...(await start()), db, clock, start };
  };

  test('a title and a game make a contest that anyone can enter', async () => {
    expect(await put({ title: ' Cup ', game: 'Maze-Chase' })).toMatchObject({
      status: 201,
      body: {
        id: 'cup',
        title: 'Cup',
        game: 'maze-chase',
        players: 'anyone',
        seed: 'fresh',
        closes: null,
      },
    });
    const { body: issued } = await askTicket(server, undefined);
    const body = {
      ticket: issued.ticket,
      player: newPlayer(),
      name: 'Ada',
      replay: record(issued).encode(),
    };
    expect((await server.call('POST', '/v1/scores', { body })).body).toMatchObject({
      rank: 1,
      name: 'Ada',
    });
    const { boards } = (await server.call('GET', '/v1/boards')).body;
    expect(boards.map(({ id }) => id)).not.toContain('cup');
  });

  test.each([
    [{ title: undefined }, /^title: .*needs/],
    [{ title: '  ' }, /^title: /],
    [{ game: 'chess' }, /^game: .*arkapong, maze-chase/],
    [{ setup: { lives: 0 } }, /^setup: lives must be a whole number from 1/],
    [{ setup: { seed: 3 } }, /^setup.seed: /],
    [{ setup: { maze: '#P.#' } }, /^setup: /],
    [{ game: 'arkapong', setup: { mode: 'versus' } }, /^setup: .*one player/],
    [{ game: 'roll-a-ball' }, /^setup: lives must be left out/],
    [{ opens: 'tomorrow' }, /^opens: /],
    [{ closes: '2031-04-15' }, /^closes: .*a date and a time/],
    [{ closes: '2031-01-01T00:00Z' }, /^closes: .*after/],
    [{ timeZone: 'Mars/Olympus' }, /^timeZone: /],
    [{ attemptsPerDay: 0 }, /^attemptsPerDay: /],
    [{ seed: 'mine' }, /^seed: .*fresh, daily, shared/],
    [{ prize: 'Lemonade' }, /^prize: .*no such field/],
  ])('a bad contest is refused with its field: %o', async (changes, message) => {
    const reply = await put({ ...CUP, ...changes });
    expectRefusal(reply, 400, 'bad-request');
    expect(reply.body.error.message).toMatch(message);
  });

  test('a time without an offset is in the contest’s zone, and case makes no difference', async () => {
    const changes = { closes: '2031-04-15 18:00', timeZone: 'europe/london', players: 'Signed-In' };
    expect(await makeContest(server, changes)).toMatchObject({
      ...CUP,
      closes: '2031-04-15T17:00:00Z',
    });
  });

  test('the rules are locked by the first entry, and a change before that cancels its tickets', async () => {
    await makeContest(server);
    const { body: early } = await askTicket(server, ADA);
    await makeContest(server, { attemptsPerDay: 3 });
    expectRefusal(await sendEntry(server, ADA, early.ticket, record(early)), 410, 'ticket-expired');
    expect((await rulesFor(ADA)).player.attemptsLeft).toBe(3);
    await enterContest(server, ADA);
    const refused = await put({ ...CUP, attemptsPerDay: 3, setup: { lives: 2 } });
    expectRefusal(refused, 409, 'locked');
    expect(refused.body.error.message).toMatch(/^setup: /);
    expect((await rulesFor(ADA)).player.attemptsLeft).toBe(2);
    await makeContest(server, { attemptsPerDay: 3, title: 'Renamed', closes: '2031-05-01T00:00Z' });
    expect((await rulesFor()).contest).toMatchObject({
      title: 'Renamed',
      closes: Date.parse('2031-05-01'),
    });
    expectRefusal(await asAdmin(server, 'DELETE', '/v1/admin/boards/cup'), 409, 'locked');
  });

  test('only a ticket has the seed, which is fresh, daily or shared', async () => {
    const seedsOf = async (seed) => {
      await makeContest(server, { seed }, seed);
      const seedFor = async (token) =>
        (await askTicket(server, token, { board: seed })).body.setup.seed;
      const seeds = [await seedFor(ADA), await seedFor(BOB)];
      await server.wait(DAY);
      return new Set([...seeds, await seedFor(ADA)]).size;
    };
    expect([await seedsOf('fresh'), await seedsOf('daily'), await seedsOf('shared')]).toEqual([
      3, 2, 1,
    ]);
    expect((await server.call('GET', '/v1/boards/shared/rules')).body.setup).toEqual({
      ...CUP.setup,
      difficulty: 'normal',
    });
  });

  test('on a shared seed, replays open as the contest closes', async () => {
    await makeContest(server, { seed: 'shared' });
    const { id } = await enterContest(server, ADA);
    const replay = (token?) => server.call('GET', `/v1/scores/${id}/replay`, { token });
    expect((await readBoard(server, 'cup')).rows).toMatchObject([
      { replayAt: Date.parse(CUP.closes) },
    ]);
    expectRefusal(await replay(BOB), 403, 'replay-hidden');
    expect((await replay(ADA)).status).toBe(200);
    await server.setTime(CUP.closes);
    expect((await replay()).status).toBe(200);
  });

  test('a customer is their sub on every device, shown by the token’s name, and never by the sub', async () => {
    await makeContest(server);
    await enterContest(server, ADA);
    const { id } = await enterContest(
      server,
      tokenOf({ sub: 'customer-17', name: `<b>${'x'.repeat(50)}` }),
      900,
    );
    const page = await readBoard(server, 'cup');
    expect(page.rows).toMatchObject([{ id, name: `<b>${'x'.repeat(37)}` }]);
    expect(JSON.stringify([page, await rulesFor(ADA)])).not.toContain('customer-17');
    expect((await rulesFor(ADA)).player).toMatchObject({
      attemptsLeft: 0,
      best: id,
      isSignedIn: true,
    });
    const stored = JSON.stringify(await server.db.query('select * from arkapong_players'));
    expect(stored + server.output()).not.toContain(ADA.split('.')[2]);

    await asAdmin(server, 'POST', '/v1/admin/bans', { score: id });
    await server.wait(DAY);
    expectRefusal(await askTicket(server, ADA), 403, 'banned');
  });

  test('a token must be the site’s, with a sub and an exp that has not passed', async () => {
    await makeContest(server);
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${ADA.split('.')[1]}.`;
    const wrong = [
      tokenOf({ sub: 'a' }, 'another secret'),
      tokenOf({ sub: 'a' }, JWT_SECRET, 'HS512'),
      tokenOf({}),
      tokenOf({ sub: '' }),
      tokenOf({ sub: 'a', exp: undefined }),
      unsigned,
    ];
    for (const token of wrong) expectRefusal(await askTicket(server, token), 401, 'unauthorized');
    expectRefusal(
      await askTicket(server, tokenOf({ sub: 'a', exp: NOON / 1000 - 1 })),
      401,
      'token-expired',
    );
    for (const token of [undefined, newPlayer()])
      expectRefusal(await askTicket(server, token), 401, 'sign-in');
    const { body: issued } = await askTicket(server, ADA);
    expectRefusal(
      await sendEntry(server, newPlayer(), issued.ticket, record(issued)),
      401,
      'sign-in',
    );
    expectRefusal(await sendEntry(server, BOB, issued.ticket, record(issued)), 409, 'ticket-used');
  });

  test('a key set’s tokens need its issuer and audience', async () => {
    const { publicKey, privateKey } = await generateKeyPair('ES256');
    const keys = JSON.stringify({ keys: [await exportJWK(publicKey)] });
    let status = 500;
    const provider = createServer((_, response) => response.writeHead(status).end(keys)).listen(
      0,
      '127.0.0.1',
    );
    onTestFinished(() => void provider.close());
    await once(provider, 'listening');
    const JWKS_URL = `http://127.0.0.1:${provider.address().port}/keys`;
    await expect(ownServer({ JWT_SECRET: '', JWKS_URL })).rejects.toThrow(
      /needs JWT_ISSUER and JWT_AUDIENCE/,
    );
    const own = await ownServer({
      JWT_SECRET: '',
      JWKS_URL,
      JWT_ISSUER: 'shop',
      JWT_AUDIENCE: 'games',
    });
    await makeContest(own);
    const sign = (aud) =>
      new SignJWT({ sub: 'a', iss: 'shop', aud, exp: NOON / 1000 + 600 })
        .setProtectedHeader({ alg: 'ES256' })
        .sign(privateKey);
    expectRefusal(await askTicket(own, await sign('games')), 503, 'unavailable');
    status = 200;
    expect((await askTicket(own, await sign('games'))).status).toBe(200);
    for (const token of [await sign('mail'), ADA])
      expectRefusal(await askTicket(own, token), 401, 'unauthorized');
  });

  test('attempts return at the contest’s own midnight, on the day that the clocks change too', async () => {
    await makeContest(server);
    const statusesAt = async (time, count) => {
      await server.setTime(time);
      const statuses = [];
      while (statuses.length < count)
        statuses.push((await askTicket(server, ADA)).body.error?.code ?? 'ticket');
      return statuses;
    };
    expect(await statusesAt('2031-03-20T08:59Z', 1)).toEqual(['not-open']);
    expect(await statusesAt('2031-03-30T00:00:01Z', 3)).toEqual([
      'ticket',
      'ticket',
      'no-attempts',
    ]);
    expect((await rulesFor()).contest.nextDayAt).toBe(Date.parse('2031-03-30T23:00Z'));
    expect(await statusesAt('2031-03-30T22:59Z', 1)).toEqual(['no-attempts']);
    expect(await statusesAt('2031-03-30T23:00Z', 1)).toEqual(['ticket']);
    expect(await statusesAt(CUP.closes, 1)).toEqual(['closed']);
  });

  test('a request that is repeated spends one attempt', async () => {
    await makeContest(server);
    const [first, again] = [
      await askTicket(server, ADA, { key: 'k' }),
      await askTicket(server, ADA, { key: 'k' }),
    ];
    expect(again.body).toEqual(first.body);
    await server.wait(MINUTE);
    expect((await askTicket(server, ADA, { key: 'k' })).body.ticket).not.toBe(first.body.ticket);
    expect((await rulesFor(ADA)).player.attemptsLeft).toBe(0);
  });

  test('two processes hand out the last attempt once, and no ticket is dated after the close', async () => {
    await makeContest(server, { attemptsPerDay: 1 });
    const other = await serverForTest({ DATABASE_URL: server.db.url, JWT_SECRET }, clockAt(NOON));
    const race = (tokenAt) =>
      Promise.all(
        Array.from({ length: 12 }, (_, at) => askTicket(at % 2 ? server : other, tokenAt(at))),
      );
    expect((await race(() => ADA)).map(({ status }) => status).sort()).toEqual([
      200,
      ...Array(11).fill(403),
    ]);

    const closes = Date.parse(CUP.closes);
    await Promise.all(
      [server, other].map((each) => each.setTime(new Date(closes - 100).toISOString())),
    );
    for (let round = 0, isClosed = false; !isClosed; round++) {
      const answers = await race((at) => tokenOf({ sub: `racer ${round} ${at}` }));
      const issued = answers
        .filter(({ status }) => status === 200)
        .map(({ body }) => Number(body.ticket.split('_')[2]));
      expect(issued.filter((time) => time >= closes)).toEqual([]);
      expect(answers.filter(({ body }) => body.error && body.error.code !== 'closed')).toEqual([]);
      isClosed = issued.length === 0;
    }
  });

  test('a game that began in time may finish, and extends its row as it goes', async () => {
    await makeContest(server, { setup: {} });
    await server.setTime('2031-04-15T16:59:58Z');
    const { id, issued, recorder, score } = await enterContest(server, ADA);
    playOn('maze-chase', recorder, 1200);
    await server.wait(20_000 + MINUTE);
    const reply = await sendEntry(server, ADA, issued.ticket, recorder);
    expect(reply).toMatchObject({ status: 200, body: { id, score: recorder.state.score } });
    expect(reply.body.score).toBeGreaterThan(score);
    expectRefusal(
      await sendEntry(server, ADA, issued.ticket, record(issued, 1800)),
      409,
      'ticket-used',
    );
  });

  test('an entry that takes over two minutes more than its game is refused, and the score so far stands', async () => {
    await makeContest(server, { setup: {} });
    const { issued, recorder, score } = await enterContest(server, ADA);
    playOn('maze-chase', recorder, 600);
    await server.wait(14_000 + 2 * MINUTE + 6000);
    expectRefusal(await sendEntry(server, ADA, issued.ticket, recorder), 410, 'too-late');
    expect((await readBoard(server, 'cup')).rows).toMatchObject([{ score }]);
  });

  test('time lost to our own 429 does not count, but only for the replay that was sent', async () => {
    const own = await ownServer({ RATE_LIMIT: 4 });
    await makeContest(own, { setup: {} });
    const { body: issued } = await askTicket(own, ADA);
    const recorder = record(issued);
    for (const count of [3, 4])
      expect((await own.call('GET', '/v1/boards')).status, `request ${count}`).toBe(200);
    expectRefusal(await sendEntry(own, ADA, issued.ticket, recorder), 429, 'rate-limited');
    await own.wait(10 * MINUTE);
    expectRefusal(await sendEntry(own, ADA, issued.ticket, record(issued, 300)), 410, 'too-late');
    expect((await sendEntry(own, ADA, issued.ticket, recorder)).status).toBe(201);
  });

  test('time for which the server was down does not count, and time after that does', async () => {
    const own = await ownServer();
    await makeContest(own);
    const [{ body: first }, { body: second }] = [
      await askTicket(own, ADA),
      await askTicket(own, BOB),
    ];
    await own.stop();
    own.clock.offset += HOUR;
    const again = await own.start();
    expect((await sendEntry(again, ADA, first.ticket, record(first))).status).toBe(201);
    await again.wait(3 * MINUTE);
    expectRefusal(await sendEntry(again, BOB, second.ticket, record(second)), 410, 'too-late');
  });

  test('a player can remove their entries and an operator can erase them, and no attempt comes back', async () => {
    await makeContest(server);
    const bob = await enterContest(server, BOB);
    await enterContest(server, ADA);
    expect((await server.call('DELETE', '/v1/players/me?board=cup', { token: ADA })).status).toBe(
      204,
    );
    expect(await idsOn(server, 'cup')).toEqual([bob.id]);
    const { id } = await enterContest(server, ADA);
    await asAdmin(server, 'DELETE', `/v1/scores/${id}`);

    const words = [fileURLToPath(CLI), 'erase', 'customer-17', '--url', server.url];
    await promisify(execFile)(process.execPath, words, { env: { ADMIN_TOKEN } });
    const tables = ['players', 'scores', 'acts', 'attempts', 'claims'];
    const all = JSON.stringify(
      await Promise.all(tables.map((table) => server.db.query(`select * from arkapong_${table}`))),
    );
    expect(all).not.toMatch(/customer-17|Lovelace/);
    expect(all).toContain('customer-18');
    expectRefusal(await askTicket(server, ADA), 403, 'no-attempts');
  });
});
