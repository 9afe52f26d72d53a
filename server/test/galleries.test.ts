import { expect, test } from 'vitest';
import { arkapong, mazeChase } from '../../src/engine.js';
import { createRecorder } from '../../src/replay.js';
import { asAdmin } from './support/contest.js';
import { enter, expectRefusal, newPlayer, readBoard } from './support/play.js';
import { onEachDatabase, onSqlite, serverForTest, sharedServer } from './support/suite.js';

const LEVELS = '/v1/galleries/7b/levels';
const mazeOf = (dots = 3) =>
  [
    `####${'#'.repeat(dots + 9)}`,
    `#${'.'.repeat(dots)}P_________G#`,
    `####${'#'.repeat(dots + 9)}`,
  ].join('\n');

function replayOf(game, text, more = {}, ticks = 20_000) {
  const [rules, setup] =
    game === 'arkapong'
      ? [arkapong, { mode: 'campaign', levels: text }]
      : [mazeChase, { maze: text, lastLevel: 1 }];
  const recorder = createRecorder(game, { ...setup, ...more });
  while (!recorder.state.over && recorder.state.tick < ticks)
    recorder.step(game === 'arkapong' ? rules.autopilot(recorder.state) : { turn: 'left' });
  return recorder.encode();
}

function publish(server, { game = 'maze-chase', text = mazeOf(), ...more } = {}) {
  const body = { game, text, title: 'Corridor', name: 'Ada', player: newPlayer(), ...more };
  return server.call('POST', LEVELS, {
    body: { ...body, replay: body.replay ?? replayOf(game, text) },
  });
}

const make = (server, more = {}) =>
  asAdmin(server, 'PUT', '/v1/admin/galleries/7b', { title: 'Class 7b', review: false, ...more });
const titles = async (server, query = '', token?) =>
  (await server.call('GET', `${LEVELS}?${query}`, { token })).body.rows.map(({ title }) => title);

onEachDatabase((engine) => {
  const server = sharedServer(engine);
  const undo = ({ headers }) =>
    asAdmin(server, 'POST', `/v1/admin/acts/${headers.get('Arkapong-Act')}/undo`);

  test('there is none until staff make one, and a bad one names its field', async () => {
    expectRefusal(await publish(server), 404, 'not-found');
    expect((await make(server, { review: 'no' })).body.error.message).toMatch(/^review: /);
    expect(await make(server, { review: undefined })).toMatchObject({
      status: 201,
      body: { review: true, code: null },
    });
  });

  test('a level waits for staff, who can pass, rename and remove it, and undo each', async () => {
    await make(server, { review: true });
    const player = newPlayer();
    const { status, body } = await publish(server, { player });
    expect([
      status,
      body.board,
      await titles(server),
      await titles(server, 'order=mine', player),
    ]).toEqual([201, null, [], ['Corridor']]);
    expectRefusal(await server.call('GET', `${LEVELS}/${body.id}`), 404, 'not-found');
    expect((await asAdmin(server, 'GET', '/v1/admin/levels')).body.rows).toMatchObject([
      { id: body.id, name: 'Ada' },
    ]);
    const path = `/v1/admin/levels/${body.id}`;
    for (const [request, after, undone] of [
      [['POST', `${path}/pass`], ['Corridor'], []],
      [['PATCH', path, { title: 'Lane', name: '' }], ['Lane'], ['Corridor']],
      [['DELETE', path], [], ['Lane']],
    ]) {
      const act = await asAdmin(server, ...request);
      expect(await titles(server)).toEqual(after);
      await undo(act);
      expect(await titles(server)).toEqual(undone);
      await asAdmin(server, ...request);
    }
  });

  test('the replay must clear that very level, on any difficulty and with any last level', async () => {
    await make(server);
    const replay = (more, ticks?, text = mazeOf()) => ({
      replay: replayOf('maze-chase', text, more, ticks),
    });
    expectRefusal(await publish(server, replay({}, 95)), 422, 'unfinished');
    expectRefusal(await publish(server, replay({}, undefined, mazeOf(2))), 422, 'mismatch');
    expectRefusal(await publish(server, replay({ lives: 99 })), 422, 'mismatch');
    expectRefusal(await publish(server, { replay: replayOf('arkapong', 'o') }), 422, 'mismatch');
    expectRefusal(await publish(server, { replay: 'akp1_x' }), 422, 'damaged');
    expectRefusal(await publish(server, { text: '#P#', ...replay({}) }), 400, 'bad-request');
    expectRefusal(
      await publish(server, { game: 'arkapong', text: 'o\n---\no' }),
      400,
      'bad-request',
    );
    expect((await publish(server, replay({ difficulty: 'easy', lastLevel: 13 }, 200))).status).toBe(
      201,
    );
  });

  test('a copy is refused however it is written, even at the same moment, and a second send is not', async () => {
    await make(server);
    const level = { game: 'arkapong', text: '..oo', player: newPlayer() };
    const copy = {
      game: 'arkapong',
      text: 'version: 2\r\ntitle: Mine\r\n..OO.\r\ncolours:\r\n..12',
    };
    const both = await Promise.all([
      publish(server, level),
      publish(server, { ...copy, player: level.player, title: 'Other' }),
    ]);
    expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
    const { title } = both.find(({ status }) => status === 201).body;
    expect((await publish(server, { ...level, title })).status).toBe(200);
    expectRefusal(await publish(server, copy), 409, 'copied');
  });

  test('every text that is shown goes through the filter', async () => {
    await make(server);
    expectRefusal(await publish(server, { title: 'Shit maze' }), 422, 'filtered');
    expectRefusal(
      await publish(server, { game: 'arkapong', text: 'version: 2\nauthor: shit\no' }),
      422,
      'filtered',
    );
    expect((await publish(server, { name: 'shit', title: '<b>\0'.repeat(50) })).body).toMatchObject(
      { name: '', title: '<b> '.repeat(10).trim() },
    );
  });

  test('without its code nobody reads or publishes', async () => {
    await make(server, { code: 'Kite-42' });
    const { id } = (await publish(server, { code: ' kite 42' })).body;
    for (const path of [LEVELS, `${LEVELS}?code=kite`, `${LEVELS}/${id}`])
      expectRefusal(await server.call('GET', path), 403, 'forbidden');
    expectRefusal(await publish(server, { text: mazeOf(4) }), 403, 'forbidden');
    expectRefusal(await server.call('GET', `/v1/boards/level.${id}/rules`), 404, 'not-found');
    expect(await titles(server, 'code=KITE-42')).toEqual(['Corridor']);
  });

  test('it is listed by newest, most played and most liked, in pages', async () => {
    await make(server);
    const ids = [];
    for (const title of 'ABC') {
      ids.push((await publish(server, { title, text: mazeOf(ids.length + 1) })).body.id);
      await server.wait(1000);
    }
    const token = newPlayer();
    for (const event of ['started', 'cleared', 'cleared'])
      await server.call('POST', `${LEVELS}/${ids[0]}/plays`, { body: { event } });
    for (const [method, id] of [
      ['PUT', 1],
      ['PUT', 1],
      ['PUT', 0],
      ['DELETE', 0],
      ['DELETE', 0],
    ])
      await server.call(method, `${LEVELS}/${ids[id]}/like`, { token });
    for (const [order, wanted] of Object.entries({ newest: 'CBA', played: 'ACB', liked: 'BCA' })) {
      const { rows, next } = (await server.call('GET', `${LEVELS}?order=${order}&limit=2`)).body;
      expect(
        [
          ...rows.map(({ title }) => title),
          ...(await titles(server, `order=${order}&cursor=${next}`)),
        ].join(''),
      ).toBe(wanted);
    }
    expect((await server.call('GET', LEVELS, { token })).body.rows).toMatchObject([
      { likes: 0, isLiked: false },
      { likes: 1, isLiked: true },
      { likes: 0, plays: 1, clears: 1 },
    ]);
  });

  test('a level has a leaderboard, which goes with it when its author takes it down', async () => {
    await make(server);
    const player = newPlayer();
    const text = [
      '#######',
      '#.....#',
      '#.#.#.#',
      '#..P..#',
      '#.###.#',
      '#_#G#_#',
      '#_____#',
      '#######',
    ].join('\n');
    const recorder = createRecorder('maze-chase', { maze: text, difficulty: 'easy' });
    while (recorder.state.level === 1 && !recorder.state.over)
      recorder.step(mazeChase.autopilot(recorder.state));
    const { id, board } = (await publish(server, { player, text, replay: recorder.encode() })).body;
    await enter(server, board);
    expect((await readBoard(server, board)).rows).toHaveLength(1);
    expectRefusal(
      await server.call('DELETE', `${LEVELS}/${id}`, { token: newPlayer() }),
      403,
      'forbidden',
    );
    expect((await server.call('DELETE', `${LEVELS}/${id}`, { token: player })).status).toBe(204);
    for (const table of ['levels', 'level_replays', 'scores', 'bests'])
      expect(await server.db.query(`select 1 from arkapong_${table}`)).toEqual([]);
  });

  test('a report reaches staff, a ban hides its author’s levels, and deleting the gallery leaves none', async () => {
    await make(server);
    const { id } = (await publish(server)).body;
    await server.call('POST', `${LEVELS}/${id}/reports`, { body: { note: 'Rude shape' } });
    const [{ reports, player }] = (await asAdmin(server, 'GET', '/v1/admin/levels?state=reported'))
      .body.rows;
    expect([reports[0].note, await titles(server)]).toEqual(['Rude shape', ['Corridor']]);
    await asAdmin(server, 'POST', '/v1/admin/bans', { player });
    expect(await titles(server)).toEqual([]);
    await asAdmin(server, 'DELETE', '/v1/admin/galleries/7b');
    expect(await server.db.query('select 1 from arkapong_level_reports')).toEqual([]);
  });
});

onSqlite((engine) => {
  test('levels and wrong codes are limited for an address', async () => {
    const server = await serverForTest({
      DATABASE_URL: (await engine.create()).url,
      RATE_LIMIT: '20',
    });
    await make(server, { code: 'kite' });
    expect((await publish(server, { code: 'kite' })).status).toBe(201);
    expectRefusal(await publish(server, { code: 'kite', text: mazeOf(4) }), 429, 'rate-limited');
    expectRefusal(await server.call('GET', `${LEVELS}?code=bite`), 403, 'forbidden');
    expectRefusal(await server.call('GET', `${LEVELS}?code=kite`), 429, 'rate-limited');
  });
});
