/** What the checks for cheating add to a submission: the server, beside a build of it that has none. */
import { randomUUID } from 'node:crypto';
import { build } from 'vite';
import { DATABASES } from '../../server/test/support/databases.js';
import { fillBoard } from '../../server/test/support/fill.js';
import { startServer } from '../../server/test/support/server.js';
import { personOf } from '../players/people.js';
import { median, report } from '../report.js';
import { importSource } from '../tables.js';

const ROWS = 1_000_000;
/** The first runs fill the pool that later ones are compared with, and warm both servers up. */
const [WARM_UP, RUNS] = [230, 100];
/** The shortest runs, where the checks weigh most, and a minute of the others. */
const BOARDS = ['roll-a-ball.tour.1', 'daily.maze-chase', 'arkapong.survival.normal'];
const MINUTE_TICKS = 3600;

const WITHOUT_CHECKS = {
  'fairness/canonical.ts': 'export const canonical = (bound) => bound;',
  'fairness/inspect.ts': `import { statesOf } from '../../../src/game/replay/play.js';
    export function* inspect(bound) {
      let last = bound.first;
      for (last of statesOf(bound, last)) yield;
      return { last, commands: [], turns: [], flag: null };
    }`,
  'boards/pools.ts': `export const checkForCopy = () => {}, addToPool = () => {}, fillPools = async () => {};`,
  'db/turns.ts': 'export const keepTurns = () => {};',
};

async function buildUnchecked() {
  const load = (id) => Object.entries(WITHOUT_CHECKS).find(([path]) => id.endsWith(path))?.[1];
  const plugins = [{ name: 'without-checks', load }];
  await build({ configFile: 'server/vite.config.ts', plugins, build: { outDir: 'build' } });
  return 'server/build/cli.js';
}

const { CATALOG, Recording, encodeReplay, deflate, steerInYard } =
  await importSource('../bench/fairness.js');

/** Plays a game, and sends it. Returns how long the server took. */
async function submit(server, board, seed) {
  const { ticket, game, setup } = (await server.call('POST', '/v1/tickets', { body: { board } }))
    .body;
  const rules = CATALOG[game][setup.mode ?? 'classic'];
  const recording = new Recording(game, rules, setup);
  const play = personOf({ game, rules, seed, steer: steerInYard, skill: 'expert' });
  const ticks = game === 'roll-a-ball' ? Infinity : MINUTE_TICKS;
  while (!recording.state.over && recording.state.tick < ticks)
    recording.step(play(recording.state));
  const body = {
    ticket,
    player: randomUUID(),
    replay: encodeReplay(recording.toReplay(), deflate),
  };
  await server.wait(Math.ceil((recording.state.tick * 1000) / 60));
  const start = performance.now();
  const { status } = await server.call('POST', '/v1/scores', { body });
  return status === 201 ? performance.now() - start : NaN;
}

export async function measure({ only = 'sqlite' }) {
  const { name, start } = DATABASES.find((each) => each.name.toLowerCase() === only);
  const engine = await start();
  const db = await engine.create();
  const env = { DATABASE_URL: db.url, WORKERS: 1 };
  const clockOf = () => ({ offset: Date.parse('2031-04-09T01:00Z') - Date.now() });
  const servers = [await startServer(env, clockOf())];
  try {
    servers.push(await startServer(env, clockOf(), await buildUnchecked()));
    await fillBoard(db, 'arkapong.campaign.easy', ROWS);
    if (name === 'PostgreSQL') await db.exec('vacuum analyze');
    for (const board of BOARDS) {
      const times = [[], []];
      const warmUp = board.startsWith('arkapong') ? 20 : WARM_UP;
      for (let seed = -warmUp; seed < RUNS; seed++)
        for (const [side, server] of servers.entries()) {
          if (side === 1 && seed < -20) continue;
          const ms = await submit(server, board, seed + warmUp);
          if (seed >= 0 && ms) times[side].push(ms);
        }
      const [checked, bare] = times.map(median);
      const result = `${Math.round(100 * (checked / bare - 1))}% (${checked.toFixed(1)} against ${bare.toFixed(1)} ms)`;
      report(`${name}: the checks’ cost on ${board}`, result, '≤ 15%', checked / bare <= 1.15);
    }
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await engine.remove();
  }
}
