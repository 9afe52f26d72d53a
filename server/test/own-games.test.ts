import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as v from 'valibot';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { findRedis } from '../../scripts/programs.js';
import * as engine from '../../src/engine.js';
import { boardOf } from '../../src/features/leaderboards/boards.js';
import { BoardList } from '../../src/online/protocol.js';
import { ROOM_VERSION } from '../../src/online/roomProtocol.js';
import { createRecorder, readReplay } from '../../src/replay.js';
import { catcherFrom } from '../../test/rules/own-game/catcher.js';
import { createServer } from '../dist/index.js';
import { startRedis } from './support/databases.js';
import { enter, expectRefusal, idsOn, MAZE, newPlayer, send, takeTicket } from './support/play.js';
import { scratchFolder } from './support/scratch.js';
import { ADMIN_TOKEN, CLI, clientOf } from './support/server.js';

// The built server has its own copy of the engine, so these rules come from another, as a site's do.
const { definition, v1, v2 } = catcherFrom(engine);
const BOARD = 'catcher.classic.hard';
const run = promisify(execFile);

let folder;
beforeEach(() => void (folder = scratchFolder()));

const settings = () => ({ DATABASE_URL: `file:${join(folder.path, 'test.db')}`, ADMIN_TOKEN });

async function serve(games, env = {}) {
  const lines = [];
  vi.spyOn(process.stdout, 'write').mockImplementation((line) => lines.push(line) > 0);
  const server = createServer({ games, env: { ...settings(), RATE_LIMIT: 0, ...env } });
  onTestFinished(async () => {
    await server.close();
    vi.restoreAllMocks();
    folder.remove();
  });
  const { url, port } = await server.listen(0, '127.0.0.1');
  expect(url).toBe(`http://127.0.0.1:${port}`);
  return { ...server, url, call: clientOf(url), log: () => lines.join('') };
}

function requestFor({ ticket, setup }, rules, player = newPlayer()) {
  const recorder = createRecorder(rules, setup);
  // A few ticks late, as a person would be.
  for (let { state } = recorder; state.tick < 100;)
    state = recorder.step(state.tick % 10 < 7 ? {} : rules.autopilot(state));
  return { ticket, player, replay: recorder.encode() };
}

/** The first version, which also does `fault` in one tick or, with no tick, in each. */
const faulty = (fault, tick?) =>
  engine.defineRules({
    ...definition,
    step(state, input) {
      if (state.tick === (tick ?? state.tick)) fault();
      return definition.step(state, input);
    },
  });

test('a site’s game has boards that the client matches to its runs', async () => {
  const server = await serve([v2]);
  const { boards } = v.parse(BoardList, (await server.call('GET', '/v1/boards')).body);
  const byDifficulty = (mode) =>
    ['easy', 'normal', 'hard'].map((each) => `catcher.${mode}.${each}`);
  expect(boards.filter(({ game }) => game === 'catcher').map(({ id }) => id)).toEqual([
    ...byDifficulty('classic'),
    ...byDifficulty('rich'),
    'daily.catcher',
  ]);
  const match = (rules, mode, setup) =>
    boardOf(boards, { id: 'catcher', rules, scoring: {} }, { mode, setup: { seed: 3, ...setup } })
      .id;
  expect(match(v2, 'classic', { difficulty: 'hard' })).toBe(BOARD);
  expect(match(v2.modes.rich, 'rich', { difficulty: 'easy', mode: 'rich' })).toBe(
    'catcher.rich.easy',
  );
  expect(match(v2, 'daily', { difficulty: 'normal' })).toBe('daily.catcher');
});

test('it is ranked beside the built-in games, and the admin can moderate it', async () => {
  const server = await serve([v2]);
  const scores = { [BOARD]: 100, 'catcher.rich.hard': 1000, 'daily.catcher': 50 };
  for (const [board, score] of Object.entries(scores)) {
    const reply = await send(server, requestFor(await takeTicket(server, board), v2));
    expect(reply).toMatchObject({ status: 201, body: { score, rank: 1 } });
  }
  expect((await enter(server, MAZE)).rank).toBe(1);
  const stolen = requestFor({ ...(await takeTicket(server, BOARD)), setup: { seed: 1 } }, v2);
  expectRefusal(await send(server, stolen), 422, 'mismatch');

  const [id] = await idsOn(server, BOARD);
  const command = (...words) =>
    run(process.execPath, [fileURLToPath(CLI), ...words, '--url', server.url], {
      env: { ADMIN_TOKEN },
    });
  expect((await command('list', '--board', BOARD)).stdout).toContain(id);
  await command('remove', id);
  expect(await idsOn(server, BOARD)).toEqual([]);
});

test('its autopilot is refused, and a player as quick as that is held', async () => {
  const server = await serve([v1]);
  async function sendPlayedBy(press) {
    const { ticket, setup } = await takeTicket(server, 'catcher.classic.easy');
    const recorder = createRecorder(v1, setup);
    while (recorder.state.tick < 3600) recorder.step(press(recorder.state));
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
    const request = { ticket, player: newPlayer(), replay: recorder.encode() };
    return send(server, request).finally(() => clock.mockRestore());
  }
  const after = (ticks) => (state) => (state.tick % state.fall < ticks ? {} : v1.autopilot(state));
  expectRefusal(await sendPlayedBy(v1.autopilot), 422, 'autopilot');
  expect((await sendPlayedBy(after(3))).body).toMatchObject({ held: 'reflexes', rank: null });
  expect((await sendPlayedBy(after(14))).body).toMatchObject({ score: 120, rank: 1 });
});

test('after a new version, rows and tickets stay, and only its replays are taken', async () => {
  const before = await serve([v1]);
  const [used, spare] = [await takeTicket(before, BOARD), await takeTicket(before, BOARD)];
  const old = requestFor(used, v1);
  const { id } = (await send(before, old)).body;
  await before.close();

  const server = await serve([v2]);
  const stored = (await server.call('GET', `/v1/scores/${id}/replay`)).body;
  expect(readReplay(stored, v2)).toMatchObject({ version: 1, score: 10 });
  expect((await send(server, old)).status).toBe(200);
  expectRefusal(await send(server, requestFor(used, v2, old.player)), 409, 'ticket-used');
  expectRefusal(await send(server, requestFor(spare, v1)), 422, 'mismatch');
  const fresh = await send(server, requestFor(spare, v2));
  expect(await idsOn(server, BOARD)).toEqual([fresh.body.id, id]);
});

test.each([
  ['throws', faulty(() => JSON.parse('oops'), 50), 'step at tick 50: Unexpected token'],
  [
    'never returns',
    faulty(() => {
      for (;;);
    }, 50),
    'did not return within 250 ms',
  ],
  [
    'gives a fraction',
    engine.defineRules({ ...definition, outcome: () => ({ score: 0.5, won: false }) }),
    'A ranked score must be a whole number',
  ],
])('a game that %s fails that request alone, and is logged', async (_, rules, logged) => {
  const server = await serve([rules, engine.defineRules({ ...definition, id: 'sound' })]);
  const reply = await send(server, requestFor(await takeTicket(server, BOARD), v1));
  expectRefusal(reply, 503, 'unavailable');
  expect(reply.body.error.message).toContain('The rules of catcher failed');
  expect(server.log()).toContain(logged);
  expect(await idsOn(server, BOARD)).toEqual([]);

  const sound = engine.defineRules({ ...definition, id: 'sound' });
  const next = requestFor(await takeTicket(server, 'sound.classic.hard'), sound);
  expect((await send(server, next)).status).toBe(201);
  expect((await server.call('GET', '/healthz')).status).toBe(200);
});

function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

test('a slow game lets the event loop turn between its ticks', async () => {
  const turns = [];
  let turn = 0;
  const timer = setInterval(() => turn++, 1);
  onTestFinished(() => clearInterval(timer));
  const server = await serve([faulty(() => (turns.push(turn), spin(5)))]);
  const reply = await send(server, requestFor(await takeTicket(server, BOARD), v1));
  expect(reply.status).toBe(201);
  expect(new Set(turns).size).toBe(100);
});

test('slow games keep to the queue’s limit and the timeout', async () => {
  const limits = { WORKERS: 1, MAX_QUEUE: 1, VERIFY_TIMEOUT_MS: 1000 };
  const server = await serve([faulty(() => spin(20))], limits);
  const tickets = await Promise.all([1, 2, 3].map(() => takeTicket(server, BOARD)));
  const replies = await Promise.all(tickets.map((ticket) => send(server, requestFor(ticket, v1))));
  expect(replies.map(({ body }) => body.error.message).sort()).toEqual([
    'The replay could not be played in time.',
    'The replay could not be played in time.',
    'Too many replays are waiting to be played.',
  ]);
});

const many = Array.from({ length: 45 }, (_, at) =>
  engine.defineRules({ ...definition, id: `g${at}` }),
);

test.each([
  [{ game: [v1] }, 'A name in options must be one of games, env'],
  [{ games: v1 }, 'games must be a list'],
  [{ games: [v1, definition] }, 'games[1] must be what defineRules returns'],
  [{ games: [v1, v2] }, 'games[1].id must be none of'],
  [{ games: [engine.mazeChase] }, 'games[0].id must be none of'],
  [{ games: many }, 'games would make 210 boards in all, and the limit is 200'],
  [{ env: { PORT: 'high' } }, 'PORT must be a whole number'],
  [{ env: { NAME_FILTER: false } }, 'env.NAME_FILTER must be text or a number'],
])('bad options are refused by name: %#', (options, message) => {
  folder.remove();
  expect(() => createServer(options)).toThrow(message);
});

async function runSite(env) {
  onTestFinished(folder.remove);
  const site = fileURLToPath(new URL('support/site.js', import.meta.url));
  const settingsOfRoom = { mode: 'versus', difficulty: 'normal', bots: 0 };
  const room = { game: 'arkapong', version: ROOM_VERSION, settings: settingsOfRoom };
  const { stdout } = await run(process.execPath, [site, JSON.stringify(room)], {
    env: { ...settings(), LOG_LEVEL: 'silent', ...env },
    timeout: 30_000,
  });
  const round = {
    health: 200,
    twice: expect.stringContaining('listening already'),
    another: expect.stringContaining('one server at a time'),
    signalHandlers: 0,
  };
  expect(JSON.parse(stdout)).toEqual({
    takenPort: expect.stringContaining('The port cannot be used'),
    noDatabase: expect.stringContaining('The database cannot be opened'),
    rounds: [round, round],
  });
}

test('a process can run one server after another, and then exits by itself', () => runSite({}));

test.skipIf(!findRedis())('the same holds with Redis', async () => {
  const redis = await startRedis();
  onTestFinished(redis.remove);
  await runSite({ REDIS_URL: redis.url });
});
