import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { deflate } from '../../src/game/replay/compress.js';
import { encodeReplay } from '../../src/game/replay/encode.js';
import { seal } from '../../src/game/replay/envelope.js';
import { Recording } from '../../src/game/replay/recording.js';
import { CATALOG } from '../../src/catalog.js';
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
  playOn,
  readBoard,
  record,
  send,
  SURVIVAL,
  takeTicket,
} from './support/play.js';
import { onEachDatabase, sharedServer } from './support/suite.js';

/** A replay as data, which a cheat can edit and then seal again. */
function replayOf({ game, setup }, seed?) {
  const recording = new Recording(game, CATALOG[game][setup.mode ?? 'classic'], setup);
  return playOn(game, recording, 240, seed).toReplay();
}

const sealed = (game, bytes) =>
  seal({
    game,
    rules: 1,
    isDeflated: true,
    body: Buffer.from(deflate(bytes)).toString('base64url'),
  });

onEachDatabase((engine) => {
  const server = sharedServer(engine);

  /** The forgery is refused, and costs the honest game nothing. */
  async function refuses(board, forge, status, code) {
    const { issued, request } = await play(server, board);
    await server.wait(MINUTE);
    expectRefusal(
      await send(server, { ...request, ...(await forge(issued, request)) }),
      status,
      code,
    );
    expect(await idsOn(server, board)).toEqual([]);
    expect((await send(server, request)).status).toBe(201);
  }

  const withSetup =
    (changes) =>
    ({ game, setup }) => ({
      replay: record({ game, setup: { ...setup, ...changes } }).encode(),
    });

  test('a number that is sent with a game is ignored', async () => {
    const { request, recorder } = await play(server, MAZE);
    const { body } = await send(server, { ...request, score: 999_999 });
    expect(body.score).toBe(recorder.state.score);
  });

  test('a changed or cut replay', async () => {
    const change = (text) => text.slice(0, 40) + (text[40] === 'A' ? 'B' : 'A') + text.slice(41);
    await refuses(SURVIVAL, (_, { replay }) => ({ replay: change(replay) }), 422, 'damaged');
    await refuses(MAZE, (_, { replay }) => ({ replay: replay.slice(0, -9) }), 422, 'damaged');
  });

  test('another seed', () => refuses(SURVIVAL, withSetup({ seed: 7 }), 422, 'mismatch'));

  test.each([
    [SURVIVAL, { difficulty: 'easy' }],
    [SURVIVAL, { mode: 'classic' }],
    [SURVIVAL, { mode: 'campaign' }],
    ['arkapong.campaign.hard', { level: 20 }],
    [MAZE, { level: 5 }],
    [MAZE, { lastLevel: 1 }],
  ])('an easier setup on %s: %o', (board, changes) =>
    refuses(board, withSetup(changes), 422, 'mismatch'),
  );

  test('another game', async () => {
    const forge = ({ setup: { seed } }) => ({
      replay: record({ game: 'maze-chase', setup: { seed } }).encode(),
    });
    await refuses(SURVIVAL, forge, 422, 'mismatch');
  });

  test('options switched in play', async () => {
    const commands = [{ type: 'setOptions', options: { growBlock: true }, tick: 10 }];
    await refuses(
      SURVIVAL,
      (issued) => ({ replay: encodeReplay({ ...replayOf(issued), commands }) }),
      422,
      'mismatch',
    );
  });

  test('a ticket that is invented, or made older or for another board', async () => {
    const { request } = await play(server, SURVIVAL);
    const older = request.ticket.replace(/_(\d{13})_/, (_, time) => `_${time - HOUR}_`);
    for (const ticket of ['', 'invented', '____', older, request.ticket.replace('normal', 'hard')])
      expectRefusal(await send(server, { ...request, ticket }), 422, 'bad-ticket');
  });

  test('a ticket that is used, by its player or another, or whose row was removed', async () => {
    const { id, issued, request } = await enter(server, MAZE);
    expectRefusal(await send(server, { ...request, player: newPlayer() }), 409, 'ticket-used');
    const other = record(issued, 0);
    for (let tick = 0; tick < 280; tick++) other.step({ turn: tick % 2 ? 'up' : 'down' });
    expectRefusal(await send(server, { ...request, replay: other.encode() }), 409, 'ticket-used');
    await server.call('DELETE', `/v1/scores/${id}`, { token: request.player });
    expectRefusal(await send(server, request), 409, 'ticket-used');
    expect(await idsOn(server, MAZE)).toEqual([]);
  });

  test('one ticket sent by many players at once gives one row', async () => {
    const { request } = await play(server, MAZE);
    const answers = await Promise.all(
      Array.from({ length: 6 }, () => send(server, { ...request, player: newPlayer() })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
  });

  test('a ticket that is over a week old', async () => {
    const { request } = await play(server, MAZE);
    await server.wait(7 * DAY + 1);
    expectRefusal(await send(server, request), 410, 'ticket-expired');
  });

  test('faster than time', async () => {
    const issued = await takeTicket(server, 'arkapong.campaign.easy');
    const request = {
      ticket: issued.ticket,
      player: newPlayer(),
      replay: record(issued, 3600).encode(),
    };
    await server.wait(30_000);
    expectRefusal(await send(server, request), 422, 'too-fast');
    await server.wait(25_000);
    expect((await send(server, request)).status).toBe(201);
  });

  test('a copied daily run, even if it is packed another way or its row has gone', async () => {
    const board = 'daily.arkapong';
    const first = await enter(server, board, { seed: 1 });
    const copy = { ...(await play(server, board)).request, replay: first.request.replay };
    expectRefusal(await send(server, copy), 409, 'copied');
    await server.call('DELETE', '/v1/players/me', { token: first.request.player });
    const repacked = encodeReplay(replayOf(first.issued, 1));
    expect(repacked).not.toBe(copy.replay);
    expectRefusal(await send(server, { ...copy, replay: repacked }), 409, 'copied');
    expect((await send(server, { ...copy, player: first.request.player })).status).toBe(201);
  });

  test('a decompression bomb, in the replay or in the body', async () => {
    await refuses(
      SURVIVAL,
      () => ({ replay: sealed('arkapong', new Uint8Array(40e6)) }),
      422,
      'too-long',
    );
    const bomb = {
      body: gzipSync(Buffer.alloc(40e6, ' ')),
      headers: { 'Content-Encoding': 'gzip' },
    };
    expectRefusal(await server.call('POST', '/v1/scores', bomb), 413, 'too-large');
  });

  test('a replay that is padded, or past the limit', async () => {
    const padded = ({ setup }) => {
      const header = JSON.stringify({ setup, ticks: 0, commands: [] }) + ' '.repeat(5000);
      const body = Buffer.from(`${header}\0`).toString('base64url');
      return { replay: seal({ game: 'arkapong', rules: 1, isDeflated: false, body }) };
    };
    await refuses(SURVIVAL, padded, 422, 'too-long');
    await refuses(MAZE, () => ({ replay: 'a'.repeat(3e6) }), 413, 'too-large');
  });

  test.each([
    ['<b>Ada</b>', '<b>Ada</b>'],
    ["');drop--", "');drop--"],
    ['  A\0d\r\na ', 'A d  a'],
    ['👩‍👩‍👧‍👦'.repeat(13), '👩‍👩‍👧‍👦'.repeat(12)],
    ['x'.repeat(100_000), 'x'.repeat(12)],
    ['half \ud83d', 'half \ufffd'],
    ['Scunthorpe', 'Scunthorpe'],
    ['sh\u200bit', ''],
    ['ＦＵＣＫ', ''],
  ])('a name stays text, cut and cleaned: %#', async (name, shown) => {
    expect(await enter(server, MAZE, { name })).toMatchObject({ name: shown });
    expect((await readBoard(server, MAZE)).rows).toMatchObject([{ name: shown }]);
  });

  test('bad input is named, and is never the server’s fault', async () => {
    const { request } = await play(server, MAZE);
    const junk = [null, 7, true, [], {}, '\0', 'x'.repeat(400)];
    for (const field of ['ticket', 'player', 'replay'])
      for (const value of junk)
        expect([400, 422]).toContain((await send(server, { ...request, [field]: value })).status);
    for (const body of ['', '{', '[]', 'null', '"text"', new Uint8Array([255, 254])])
      expectRefusal(await send(server, body), 400, 'bad-request');
    const short = await send(server, { ...request, player: 'short' });
    expect(short.body.error.message).toMatch(/^player: .*16 to 64/);

    const queries = 'period=year limit=0 limit=101 limit=x limit=1&limit=2 cursor=%00 around=%27--';
    for (const query of queries.split(' '))
      expectRefusal(await server.call('GET', `/v1/boards/${MAZE}?${query}`), 400, 'bad-request');
    for (const path of ['/v1/boards/%00', '/v1/boards/%E0%A4%A', '/v1/scores/1%27/replay'])
      expectRefusal(await server.call('GET', path), 400, 'bad-request');
    const absent = '0'.repeat(16);
    for (const path of [
      '/v1/boards/arkapong.classic.normal',
      `/v1/boards/${MAZE}?around=${absent}`,
      `/v1/scores/${absent}/replay`,
      '/',
      '/matchmake/create/x',
    ])
      expectRefusal(await server.call('GET', path), 404, 'not-found');
  });
});
