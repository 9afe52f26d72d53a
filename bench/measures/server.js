/** The score server: how much of its time goes on replays, and whether a large board slows it. */
import { once } from 'node:events';
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { arkapong, mazeChase } from '../../dist/engine.js';
import { createRecorder } from '../../dist/replay.js';
import { DATABASES } from '../../server/test/support/databases.js';
import { fillBoard, filledId } from '../../server/test/support/fill.js';
import { ADMIN_TOKEN, startServer } from '../../server/test/support/server.js';
import { personOf } from '../players/people.js';
import { median, report } from '../report.js';

const GAME_TICKS = 3 * 60 * 60;
const GAMES = 120;
const ROUNDS = 5;
const SENDERS = 8;
const CORES = availableParallelism();
const RULES = { arkapong, 'maze-chase': mazeChase };
const BOARDS = ['arkapong.campaign.easy', 'maze-chase.classic.easy'];
const [FEW_ROWS, MANY_ROWS] = [10_000, 1_000_000];
const LOOKUPS = 200;
/** The server lets its spare workers go after half a minute. */
const REST_MS = 35_000;

/** Lighter than `fetch`, since the load shares the server's cores. */
const agent = new Agent({ keepAlive: true });
async function call(url, body) {
  const sent = request(url, { agent, method: body ? 'POST' : 'GET' }).end(body);
  const [response] = await once(sent, 'response');
  const answer = await text(response);
  if (response.statusCode !== (body ? 201 : 200)) throw new Error(answer);
}

async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each of `lanes` takes the next item until there are none. */
function share(items, lanes, work) {
  const queue = items.values();
  return Promise.all(
    lanes.map(async (lane) => {
      for (const item of queue) await work(item, lane);
    }),
  );
}

/** Only games that last the whole three minutes. */
async function playGames(server, board) {
  const games = [];
  while (games.length < GAMES) {
    const { ticket, game, setup } = (await server.call('POST', '/v1/tickets', { body: { board } }))
      .body;
    const recorder = createRecorder(game, setup);
    const play = personOf({
      game,
      rules: RULES[game],
      seed: setup.seed,
      skill: 'expert',
      device: 'pointer',
    });
    while (!recorder.state.over && recorder.state.tick < GAME_TICKS)
      recorder.step(play(recorder.state));
    if (recorder.state.over) continue;
    const replay = recorder.encode();
    const body = JSON.stringify({ ticket, replay, player: randomUUID(), name: 'Ada' });
    games.push({ replay, expected: { game, setup }, body });
  }
  await server.wait(GAME_TICKS * 17);
  return games;
}

async function measureScores(name, db, server) {
  const workers = Array.from(
    { length: CORES },
    () => new Worker(new URL('../verifier.js', import.meta.url)),
  );
  const bare = (games) =>
    share(games, workers, (game, worker) => (worker.postMessage(game), once(worker, 'message')));
  const served = (games) =>
    share(games, [...Array(SENDERS)], ({ body }) => call(`${server.url}/v1/scores`, body));

  for (const board of BOARDS) {
    const games = await playGames(server, board);
    const rounds = [];
    // The first round only warms both up.
    for (let round = 0; round <= ROUNDS; round++) {
      await db.exec(
        'delete from arkapong_scores; delete from arkapong_claims; delete from arkapong_bests;',
      );
      rounds.push([await timeOf(() => bare(games)), await timeOf(() => served(games))]);
    }
    const rate = (side) =>
      Math.round((GAMES * 1000) / median(rounds.slice(1).map((round) => round[side])));
    const ratio = median(rounds.slice(1).map(([bareMs, servedMs]) => bareMs / servedMs));
    const result = `${Math.round(ratio * 100)}% (${rate(1)} against ${rate(0)} a second)`;
    report(
      `${name}: scores accepted on ${board}, against bare verifyReplay`,
      result,
      '≥ 70%',
      ratio >= 0.7,
    );
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
}

async function measureMemory(name, server, when) {
  await sleep(REST_MS);
  const { body } = await server.call('GET', '/metrics', { token: ADMIN_TOKEN });
  const megabytes = Math.round(/^process_resident_memory_bytes (\d+)/m.exec(body)[1] / 1e6);
  report(`${name}: a process at rest, ${when}`, `${megabytes} MB`, '< 200', megabytes < 200);
}

async function measureBoards(name, engine) {
  const [board, sides] = [BOARDS[0], []];
  for (const rows of [FEW_ROWS, MANY_ROWS]) {
    const db = await engine.create();
    const server = await startServer({ DATABASE_URL: db.url });
    await fillBoard(db, board, rows);
    // As PostgreSQL would have done by itself, on a board that took months to fill.
    if (name === 'PostgreSQL') await db.exec('vacuum analyze');
    sides.push({ rows, server });
  }
  const queries = {
    'a board’s top page': () => 'limit=10',
    'one player’s rank': (rows, turn) =>
      `limit=1&around=${filledId(1 + Math.floor((rows * turn) / LOOKUPS))}`,
  };
  for (const [what, queryOf] of Object.entries(queries)) {
    const times = [[], []];
    for (let turn = 0; turn < LOOKUPS; turn++)
      for (const [side, { rows, server }] of sides.entries())
        times[side].push(
          await timeOf(() => call(`${server.url}/v1/boards/${board}?${queryOf(rows, turn)}`)),
        );
    const [few, many] = times.map(median);
    const result = `${(many / few).toFixed(2)}× (${many.toFixed(1)} against ${few.toFixed(1)} ms)`;
    report(`${name}: ${what} at 1,000,000 rows, against 10,000`, result, '≤ 3×', many / few <= 3);
  }
  await Promise.all(sides.map(({ server }) => server.stop()));
}

export async function measure({ only }) {
  for (const { name, start, isInstalled } of DATABASES) {
    if (only && only !== name.toLowerCase()) continue;
    if (!isInstalled) {
      report(name, 'left out: not installed');
      continue;
    }
    const engine = await start();
    try {
      const db = await engine.create();
      const server = await startServer({ DATABASE_URL: db.url, WORKERS: CORES });
      await measureMemory(name, server, 'when new');
      await measureScores(name, db, server);
      await measureMemory(name, server, 'after that load');
      await server.stop();
      await measureBoards(name, engine);
    } finally {
      await engine.remove();
    }
  }
  agent.destroy();
}
