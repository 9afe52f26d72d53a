/** What a server with default settings does about copies, the autopilot, floods and a full disk. */
import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { COPIES } from '../../bench/players/copies.js';
import { randomOf } from '../../bench/players/hands.js';
import { CATALOG } from '../../src/catalog.js';
import { bindReplay, decodeReplay } from '../../src/game/replay/decode.js';
import { encodeReplay } from '../../src/game/replay/encode.js';
import { seal } from '../../src/game/replay/envelope.js';
import { createRecorder } from '../../src/replay.js';
import { tickOfTurn, turnsOf } from '../src/fairness/turns.js';
import {
  DAY,
  enter,
  expectRefusal,
  HOUR,
  idsOn,
  MAZE,
  MINUTE,
  newPlayer,
  play,
  readBoard,
  record,
  send,
  takeTicket,
} from './support/play.js';
import { ADMIN_TOKEN, CLI } from './support/server.js';
import { onEachDatabase, serverForTest, sharedServer } from './support/suite.js';

const [YARD, DAILY] = ['roll-a-ball.tour.1', 'daily.maze-chase'];

function opened(text) {
  const decoded = decodeReplay(text);
  return bindReplay(decoded, CATALOG[decoded.game][decoded.mode]);
}

function inputsOf(text) {
  const { engine, replay } = opened(text);
  const width = replay.inputs.length / replay.ticks;
  return Array.from({ length: replay.ticks }, (_, tick) =>
    engine.codec.unpack(replay.inputs.subarray(tick * width, (tick + 1) * width)),
  );
}

/** Plays inputs under a new ticket. If they leave a yard unfinished, the autopilot finishes it. */
async function requestWith(server, board, inputs, player = newPlayer()) {
  const { ticket, game, setup } = await takeTicket(server, board);
  const recorder = createRecorder(game, setup);
  for (const input of inputs) recorder.step(input);
  while (game === 'roll-a-ball' && !recorder.state.over)
    recorder.step(CATALOG[game].tour.autopilot(recorder.state));
  await server.wait(3 * MINUTE);
  return { ticket, player, replay: recorder.encode() };
}

onEachDatabase((engine) => {
  const server = sharedServer(engine);
  const admin = (method, path) => server.call(method, path, { token: ADMIN_TOKEN });
  const replayOf = (id, token?) => server.call('GET', `/v1/scores/${id}/replay`, { token });
  const command = async (...words) =>
    (
      await promisify(execFile)(
        process.execPath,
        [fileURLToPath(CLI), ...words, '--url', server.url],
        { env: { ADMIN_TOKEN } },
      )
    ).stdout;

  /** A daily run, and another player's that copies enough of it to be held. */
  async function enterHeld() {
    const original = await enter(server, DAILY, { ticks: 1800, seed: 1 });
    // Every turn of the copy matches, but they are too few to be sure.
    const inputs = inputsOf(original.request.replay);
    const turns = [...turnsOf(opened(original.request.replay))]
      .map(tickOfTurn)
      .sort((a, b) => a - b);
    const request = await requestWith(server, DAILY, inputs.slice(0, turns[11]));
    const { body } = await send(server, request);
    expect(body).toMatchObject({ held: 'copy', rank: null });
    return { original, request, id: body.id };
  }

  test('a daily replay is its player’s alone until no ticket of its day is valid', async () => {
    const { id, request } = await enter(server, DAILY);
    const replayAt = Date.parse('2031-04-10T01:00Z');
    expect((await readBoard(server, DAILY)).rows).toMatchObject([{ replayAt }]);
    for (const token of [undefined, newPlayer()])
      expectRefusal(await replayOf(id, token), 403, 'replay-hidden');
    for (const token of [request.player, ADMIN_TOKEN])
      expect((await replayOf(id, token)).status).toBe(200);
    await server.setTime('2031-04-10T00:59Z');
    expectRefusal(await replayOf(id), 403, 'replay-hidden');
    await server.wait(MINUTE);
    expect((await replayOf(id)).status).toBe(200);
    expect((await readBoard(server, DAILY, 'period=all')).rows[0]).not.toHaveProperty('replayAt');
  });

  test('a replay is stored without its padding, its idle commands or bytes that change nothing', async () => {
    const { request, issued } = await play(server, MAZE);
    const { ticks, inputs } = opened(request.replay).replay;
    const commands = [{ type: 'playOn', tick: 3, note: 'x'.repeat(500) }];
    const odd = inputs.map((byte) => byte || 9);
    const plain = encodeReplay({
      game: 'maze-chase',
      rules: 1,
      setup: issued.setup,
      ticks,
      commands,
      inputs: odd,
    });
    const bytes = Buffer.from(plain.slice('akp1_maze-chase_1_p'.length, -7), 'base64url');
    const body = Buffer.concat([Buffer.from(' '.repeat(800)), bytes]).toString('base64url');
    const replay = seal({ game: 'maze-chase', rules: 1, isDeflated: false, body });
    const { id } = (await send(server, { ...request, replay })).body;
    expect((await replayOf(id)).body).toBe(request.replay);
    expect(await send(server, { ...request, replay })).toMatchObject({ status: 200, body: { id } });
  });

  test.each([YARD, DAILY].flatMap((board) => Object.keys(COPIES).map((kind) => [board, kind])))(
    'a copy on %s is refused: %s',
    async (board, kind) => {
      const leader = await enter(server, board, {
        ticks: board === YARD ? Infinity : 1800,
        seed: 1,
      });
      const inputs = inputsOf(leader.request.replay);
      const copy = COPIES[kind](inputs, randomOf(1), inputs.slice(0, 60));
      expectRefusal(await send(server, await requestWith(server, board, copy)), 409, 'copied');
      expect(await idsOn(server, board)).toEqual([leader.id]);
    },
  );

  test('a yard’s run cannot be copied from the tour to the daily game', async () => {
    const { setup } = await takeTicket(server, 'daily.roll-a-ball');
    const leader = await enter(server, `roll-a-ball.tour.${setup.level}`, {
      ticks: Infinity,
      seed: 1,
    });
    const copy = await requestWith(server, 'daily.roll-a-ball', inputsOf(leader.request.replay));
    expectRefusal(await send(server, copy), 409, 'copied');
  });

  test('a player’s own runs never count against them, and other people’s honest runs pass', async () => {
    const { request } = await enter(server, YARD, { ticks: Infinity, seed: 1 });
    const again = await requestWith(server, YARD, inputsOf(request.replay), request.player);
    expect(await send(server, again)).toMatchObject({ status: 201, body: { rank: 1 } });
    for (const seed of [2, 3, 4]) await enter(server, YARD, { ticks: Infinity, seed });
    expect(await idsOn(server, YARD)).toHaveLength(4);
  });

  test('of two copies that reach two processes at once, one is refused', async () => {
    const other = await serverForTest(
      { DATABASE_URL: server.db.url },
      { offset: Date.parse('2031-04-09T20:00Z') - Date.now() },
    );
    for (const seed of [1, 2, 3]) {
      const inputs = inputsOf(record(await takeTicket(server, DAILY), 1800, seed).encode());
      const [a, b] = [
        await requestWith(server, DAILY, inputs),
        await requestWith(server, DAILY, [...inputs, {}]),
      ];
      const answers = await Promise.all([send(server, a), send(other, b)]);
      expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    }
  });

  test.each([YARD, MAZE, 'arkapong.survival.normal', 'arkapong.campaign.easy'])(
    'the autopilot’s game is refused on %s, even with its last second changed',
    async (board) => {
      const { ticket, game, setup } = await takeTicket(server, board);
      const recorder = createRecorder(game, setup);
      const { autopilot } = CATALOG[game][recorder.state.mode];
      while (!recorder.state.over && recorder.state.tick < 3600)
        recorder.step(recorder.state.tick < 3540 ? autopilot(recorder.state) : {});
      await server.wait(MINUTE);
      const request = { ticket, player: newPlayer(), replay: recorder.encode() };
      expectRefusal(await send(server, request), 422, 'autopilot');
    },
  );

  test('a game with no tick or no point is refused', async () => {
    for (const inputs of [[], Array(80).fill({ turn: 'left' })])
      expectRefusal(await send(server, await requestWith(server, MAZE, inputs)), 422, 'empty');
  });

  test('a held run shows to its player alone, until staff pass it', async () => {
    const { original, request, id } = await enterHeld();
    const token = request.player;
    expect(await idsOn(server, DAILY)).toEqual([original.id]);
    const own = (await server.call('GET', `/v1/boards/${DAILY}`, { token })).body.rows;
    expect(own).toContainEqual(expect.objectContaining({ id, held: 'copy', rank: null }));
    expect(await readBoard(server, DAILY, `around=${id}`)).toMatchObject({ centre: id, rows: own });
    expect((await server.call('GET', '/v1/players/me', { token })).body.bests).toEqual({
      [DAILY]: id,
    });
    expect((await replayOf(id, token)).status).toBe(200);
    expectRefusal(await replayOf(id), 404, 'not-found');

    const flagged = await admin('GET', '/v1/admin/scores?waiting=flagged');
    expect(flagged.body.rows).toMatchObject([{ id, held: 'copy', resembles: original.id }]);
    expect(await command('flags')).toMatch(new RegExp(`${id}.*copy.*${original.id}`));
    expect(await command('pass', id)).toBe('Passed.\n');
    expect((await idsOn(server, DAILY)).sort()).toEqual([id, original.id].sort());
    expect(await command('flags')).toBe('No flagged scores.\n');
  });

  test('a held run stays held when its player’s bests are worked out again', async () => {
    const { original, id } = await enterHeld();
    for (const method of ['POST', 'DELETE'])
      await server.call(method, '/v1/admin/bans', { token: ADMIN_TOKEN, body: { score: id } });
    expect(await idsOn(server, DAILY)).toEqual([original.id]);
    await command('remove', id);
    expect((await admin('GET', '/v1/admin/scores?waiting=flagged')).body.rows).toEqual([]);
  });

  test('anyone can report a row, which stays on the board until staff act', async () => {
    const { id } = await enter(server, MAZE);
    const report = (body, score = id) =>
      server.call('POST', `/v1/scores/${score}/reports`, { body });
    for (let count = 0; count < 8; count++)
      expect((await report({ reason: 'name' })).status).toBe(204);
    await report({ reason: 'mine', note: 'New\0phone\u202e' });
    expectRefusal(await report({ reason: 'dislike' }), 400, 'bad-request');
    expectRefusal(await report({ reason: 'name', note: 'x'.repeat(201) }), 400, 'bad-request');
    expectRefusal(await report({ reason: 'name' }, '0'.repeat(16)), 404, 'not-found');
    expect(await idsOn(server, MAZE)).toEqual([id]);

    const [{ reports }] = (await admin('GET', '/v1/admin/scores?waiting=reported')).body.rows;
    expect(reports.map(({ reason }) => reason).sort()).toEqual(['mine', ...Array(5).fill('name')]);
    expect(await command('reports')).toContain('mine: New phone\ufffd');
    await command('pass', id);
    expect(await command('reports')).toBe('No reported scores.\n');
  });

  test('one address can send what its share of people could play, and the rest waits', async () => {
    const limited = await serverForTest({
      DATABASE_URL: (await engine.create()).url,
      RATE_LIMIT: 60,
    });
    const tickets = [];
    while (tickets.length < 6) tickets.push(await takeTicket(limited, MAZE));
    const requests = tickets.map((issued) => ({
      ticket: issued.ticket,
      player: newPlayer(),
      replay: record(issued, 1200).encode(),
    }));
    await limited.wait(20_000);
    for (const request of requests.slice(0, 4))
      expect((await send(limited, request)).status).toBe(201);
    const refused = await send(limited, requests[4]);
    expectRefusal(refused, 429, 'rate-limited');
    expect((await send(limited, requests[0])).status).toBe(200);
    const elsewhere = { body: requests[5], headers: { 'X-Forwarded-For': '192.0.2.7' } };
    expect((await limited.call('POST', '/v1/scores', elsewhere)).status).toBe(201);
    await limited.wait(refused.headers.get('Retry-After') * 1000);
    expect((await send(limited, requests[4])).status).toBe(201);
  });

  test('at the disk’s limit scores wait and health says why, and only a retention time deletes', async () => {
    const db = await engine.create();
    const [env, clock] = [{ DATABASE_URL: db.url, MAX_DATABASE_MB: 1 }, { offset: 0 }];
    const full = await serverForTest(env, clock);
    const old = await enter(full, MAZE);
    await db.exec(
      `insert into arkapong_settings values ('filler', '${randomBytes(1e6).toString('hex')}')`,
    );
    await expect
      .poll(async () => (await full.call('GET', '/healthz')).body, { timeout: 10_000 })
      .toEqual({ status: 'degraded', reason: expect.stringContaining('MAX_DATABASE_MB') });
    await full.wait(2 * DAY);
    const { request } = await play(full, MAZE);
    expectRefusal(await send(full, request), 503, 'disk-limit');
    expect(await idsOn(full, MAZE)).toEqual([old.id]);
    await full.stop();

    const roomy = await serverForTest({ ...env, MAX_DATABASE_MB: 0 }, clock);
    const { id } = (await send(roomy, request)).body;
    expect(await idsOn(roomy, MAZE)).toHaveLength(2);
    await roomy.wait(HOUR);
    await roomy.stop();
    const tidy = await serverForTest({ ...env, RETENTION_DAYS: 1 }, clock);
    await expect.poll(() => idsOn(tidy, MAZE), { timeout: 10_000 }).toEqual([id]);
  });
});
