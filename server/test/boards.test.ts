import { expect, test } from 'vitest';
import { readReplay } from '../../src/replay.js';
import {
  DAY,
  enter,
  expectRefusal,
  HOUR,
  idsOn,
  MAZE,
  newPlayer,
  play,
  playOn,
  readBoard,
  record,
  send,
  SURVIVAL,
  takeTicket,
} from './support/play.js';
import { fillBoard } from './support/fill.js';
import { onEachDatabase, sharedServer } from './support/suite.js';

onEachDatabase((engine) => {
  const server = sharedServer(engine);

  test('every board takes a game of its ticket, and scores it as the rules do', async () => {
    const { boards } = (await server.call('GET', '/v1/boards')).body;
    const difficulties = (stem) => ['easy', 'normal', 'hard'].map((name) => `${stem}.${name}`);
    expect(boards.map(({ id }) => id)).toEqual([
      ...[
        'arkapong.survival',
        'arkapong.campaign',
        'arkapong.ascent',
        'maze-chase.classic',
        'maze-chase.rush',
      ].flatMap(difficulties),
      ...Array.from({ length: 12 }, (_, index) => `roll-a-ball.tour.${index + 1}`),
      ...['arkapong', 'maze-chase', 'roll-a-ball'].map((game) => `daily.${game}`),
    ]);
    for (const { id, game, setup } of boards) {
      const ticks = game === 'roll-a-ball' ? Infinity : 600;
      const entry = await enter(server, id, { ticks });
      expect(entry.issued).toMatchObject({ game, setup: { ...setup, seed: expect.any(Number) } });
      const { score, timeMs } = readReplay(entry.request.replay);
      expect(entry).toMatchObject({ score, rank: 1 });
      const replayAt = id.startsWith('daily') ? Date.parse('2031-04-10T01:00Z') : undefined;
      expect(await readBoard(server, id)).toEqual({
        rows: [
          { id: entry.id, rank: 1, name: 'Ada', score, timeMs, replayAt, at: expect.any(Number) },
        ],
        next: null,
      });
      const replay = await server.call('GET', `/v1/scores/${entry.id}/replay`, {
        token: entry.request.player,
      });
      expect(readReplay(replay.body)).toEqual(readReplay(entry.request.replay));
    }
  });

  test('a board has each player’s best, and of two equal scores the older leads', async () => {
    const player = newPlayer();
    await enter(server, MAZE, { player, ticks: 300 });
    const best = await enter(server, MAZE, { player, ticks: 1500 });
    const [older, newer] = [
      await enter(server, MAZE, { ticks: 1 }),
      await server.wait(5).then(() => enter(server, MAZE, { ticks: 1 })),
    ];
    const worse = await enter(server, MAZE, { player, ticks: 400 });
    expect(worse.score).toBeLessThan(best.score);
    expect([best.rank, older.rank, newer.rank, worse.rank]).toEqual([1, 2, 3, 1]);
    expect(await idsOn(server, MAZE)).toEqual([best.id, older.id, newer.id]);
    expect(await readBoard(server, MAZE, `around=${worse.id}`)).toMatchObject({ centre: best.id });
  });

  test('in a race the least time leads', async () => {
    const board = 'roll-a-ball.tour.1';
    const issued = await takeTicket(server, board);
    const dawdler = record(issued, 0);
    for (let tick = 0; tick < 120; tick++) dawdler.step();
    const quick = await enter(server, board, { ticks: Infinity });
    await server.wait(2000);
    const replay = playOn(issued.game, dawdler, Infinity).encode();
    const slow = await send(server, { ticket: issued.ticket, player: newPlayer(), replay });
    expect(await idsOn(server, board)).toEqual([quick.id, slow.body.id]);
  });

  test('a day ends at midnight UTC, and a week on Sunday night', async () => {
    const player = newPlayer();
    const periods = () =>
      Promise.all(['day', 'week', 'all'].map((period) => idsOn(server, MAZE, `period=${period}`)));
    const { id: high } = await enter(server, MAZE, { player, ticks: 1500 });
    expect(await periods()).toEqual([[high], [high], [high]]);
    await server.setTime('2031-04-13T23:58Z');
    expect(await periods()).toEqual([[], [high], [high]]);
    expect(await readBoard(server, MAZE, `period=day&around=${high}`)).toEqual({
      rows: [],
      next: null,
    });
    const { id: low } = await enter(server, MAZE, { player });
    expect(await periods()).toEqual([[low], [high], [high]]);
    await server.setTime('2031-04-14T00:00:01Z');
    expect(await periods()).toEqual([[], [], [high]]);
  });

  test('pages follow one another, and one can be centred on a row', async () => {
    for (let index = 0; index < 9; index++) await enter(server, MAZE, { ticks: 200 + index * 40 });
    const { rows } = await readBoard(server, MAZE);
    expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect(rows.map(({ score }) => score)).toEqual(
      rows.map(({ score }) => score).sort((a, b) => b - a),
    );

    const pages = [await readBoard(server, MAZE, 'limit=3')];
    while (pages.at(-1).next)
      pages.push(await readBoard(server, MAZE, `limit=3&cursor=${pages.at(-1).next}`));
    expect(pages.map((page) => page.rows)).toEqual([
      rows.slice(0, 3),
      rows.slice(3, 6),
      rows.slice(6),
    ]);

    const around = async (index) =>
      (await readBoard(server, MAZE, `limit=5&around=${rows[index].id}`)).rows;
    expect(await around(4)).toEqual(rows.slice(2, 7));
    expect(await around(0)).toEqual(rows.slice(0, 5));
    expect(await around(8)).toEqual(rows.slice(6));
  });

  test('a rank is exact to 10,000, and null beyond', async () => {
    await fillBoard(server.db, MAZE, 9999);
    const last = await enter(server, MAZE, { ticks: 900 });
    const beyond = await enter(server, MAZE, { ticks: 1 });
    expect([last.rank, beyond.rank]).toEqual([10_000, null]);
    const { rows } = await readBoard(server, MAZE, `limit=2&around=${beyond.id}`);
    expect(rows.map(({ id, rank }) => [id, rank])).toEqual([
      [last.id, 10_000],
      [beyond.id, null],
    ]);
  });

  test('sent again, in any wrapping or many times at once, a score has one row', async () => {
    const { request } = await play(server, SURVIVAL);
    const answers = await Promise.all(Array.from({ length: 8 }, () => send(server, request)));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(7).fill(200), 201]);
    const wrapped = request.replay.replace(/.{20}/g, '$&\r\n');
    answers.push(await send(server, { ...request, replay: wrapped, name: 'Grace' }));
    await server.wait(8 * DAY);
    answers.push(await send(server, { ...request, name: 'Grace' }));
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect((await readBoard(server, SURVIVAL)).rows).toMatchObject([{ name: 'Grace' }]);
  });

  test('a replay that goes further replaces its row, and a late shorter one does not', async () => {
    const first = await enter(server, MAZE);
    await server.wait(6 * DAY);
    const replay = playOn('maze-chase', first.recorder, 1200).encode();
    const { score } = readReplay(replay);
    expect(score).toBeGreaterThan(first.score);
    const answer = { status: 200, body: { id: first.id, score, rank: 1 } };
    expect(await send(server, { ...first.request, replay })).toMatchObject(answer);
    expect(await send(server, first.request)).toMatchObject(answer);
    expect((await readBoard(server, MAZE, 'period=day')).rows).toMatchObject([
      { id: first.id, score },
    ]);
    expect((await server.call('GET', `/v1/scores/${first.id}/replay`)).body).toBe(replay);
  });

  test('a tour’s ticket serves retries until one is finished', async () => {
    const { issued, request } = await play(server, 'roll-a-ball.tour.2');
    expectRefusal(await send(server, request), 422, 'unfinished');
    await server.wait(HOUR);
    const replay = record(issued, Infinity).encode();
    expect((await send(server, { ...request, replay })).status).toBe(201);
  });

  test('the daily seed is the server’s, and one for the day', async () => {
    const seedOn = async (time, board = 'daily.arkapong') => {
      await server.setTime(time);
      return (await takeTicket(server, board)).setup.seed;
    };
    const seed = await seedOn('2031-04-09T00:00:01Z');
    expect(seed).not.toBe(20310409);
    expect(await seedOn('2031-04-09T23:59Z')).toBe(seed);
    expect(await seedOn('2031-04-10T00:01Z')).not.toBe(seed);
    expect(await seedOn('2031-04-09T12:00Z', SURVIVAL)).not.toBe(
      await seedOn('2031-04-09T12:00Z', SURVIVAL),
    );
    expect(
      (await server.call('GET', '/v1/boards')).body.boards.filter(({ setup }) => 'seed' in setup),
    ).toEqual([]);
  });

  test('a daily score belongs to its day, and its ticket lapses an hour later', async () => {
    const board = 'daily.maze-chase';
    const [late, tooLate] = [await play(server, board), await play(server, board, { ticks: 200 })];
    await server.setTime('2031-04-10T00:59Z');
    const { status, body } = await send(server, late.request);
    expect([status, body.rank]).toEqual([201, 1]);
    expect(await idsOn(server, board, 'period=day')).toEqual([]);
    expect(await idsOn(server, board, 'period=week')).toEqual([body.id]);
    await server.setTime('2031-04-10T01:01Z');
    expectRefusal(await send(server, tooLate.request), 410, 'ticket-expired');
  });
});
