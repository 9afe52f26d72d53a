/** People's levels: importing a large set, verifying the largest level, and a page of a full gallery. */
import { arkapong } from '../../dist/engine.js';
import { importLevels } from '../../dist/levels.js';
import { createRecorder, readReplay } from '../../dist/replay.js';
import { DATABASES } from '../../server/test/support/databases.js';
import { ADMIN_TOKEN, startServer } from '../../server/test/support/server.js';
import { LARGEST_LEVEL } from '../largestLevel.js';
import { median, report } from '../report.js';

async function milliseconds(works, rounds) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      await work();
      times[index].push(performance.now() - start);
    }
  return times.map(median);
}

function setOf(count) {
  const grid = (cells, level) =>
    Array.from({ length: 18 }, (_, y) => cells.repeat(28).substr((y + level) % 14, 14));
  const levelOf = (_, level) => [
    ...['Level:', 'An author', `Level ${level}`],
    ...['Bricks:', ...grid('de.ab#x', level), 'Bonus:', ...grid('...+..b', level)],
  ];
  return Array.from({ length: count }, levelOf).flat().join('\n');
}

async function measureImport() {
  const works = [28, 278].map(setOf).map((text) => () => importLevels(text));
  const [small, large] = await milliseconds(works, 9);
  const result = `${(large / small).toFixed(1)}× (${Math.round(large)} ms)`;
  report('Importing 278 levels, against 28', result, '≤ 15×', large / small <= 15);
}

async function measureLargest() {
  const recorder = createRecorder('arkapong', { mode: 'campaign', levels: LARGEST_LEVEL });
  while (!recorder.state.over && recorder.state.tick < 3 * 3600)
    recorder.step(arkapong.autopilot(recorder.state));
  const text = recorder.encode();
  const [ms] = await milliseconds([() => readReplay(text)], 7);
  const times = Math.round((recorder.state.tick * 1000) / 60 / ms);
  report('Verifying a level of 32 by 32', `${times}× real time`, '≥ 1000×', times >= 1000);
}

async function fillGallery(server, db, gallery, count) {
  const body = { title: gallery };
  await server.call('PUT', `/v1/admin/galleries/${gallery}`, { token: ADMIN_TOKEN, body });
  await db.exec(`
    insert into arkapong_levels (id, board, digest, player, gallery, state, at, plays, likes, game, title, name, text)
      with recursive numbers (n) as (
        select cast(1 as bigint) union all select n + 1 from numbers where n < ${count}
      ), filler as (select cast(${1e15 + count * 1e6} + n as text) as id, n from numbers)
      select id, 'level.' || id, id, id, '${gallery}', 'shown', n, n * 7919 % 1009, n * 7919 % 101,
        'arkapong', 'Level ' || n, '', 'oooo'
      from filler`);
}

async function measureGallery({ name, start }) {
  const engine = await start();
  const db = await engine.create();
  const server = await startServer({ DATABASE_URL: db.url });
  try {
    await fillGallery(server, db, 'small', 1000);
    await fillGallery(server, db, 'large', 100_000);
    if (name === 'PostgreSQL') await db.exec('vacuum analyze');
    for (const order of ['newest', 'played', 'liked']) {
      const read = (id) => async () => {
        const { body } = await server.call('GET', `/v1/galleries/${id}/levels?order=${order}`);
        await server.call('GET', `/v1/galleries/${id}/levels?order=${order}&cursor=${body.next}`);
      };
      const [small, large] = await milliseconds(['small', 'large'].map(read), 200);
      const what = `${name}: a page by ${order} at 100,000 levels, against 1,000`;
      report(what, `${(large / small).toFixed(2)}×`, '≤ 1.5×', large / small <= 1.5);
    }
  } finally {
    await server.stop();
    await engine.remove();
  }
}

export async function measure() {
  await measureImport();
  await measureLargest();
  for (const database of DATABASES) await measureGallery(database);
}
