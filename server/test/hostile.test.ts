/** Replays that are made to be costly are refused by a cheap check, and hold up nobody. */
import { expect, test } from 'vitest';
import { chequeredMaze, emptyBlocks } from '../../test/rules/readers/hostile.js';
import { forged, sealed } from '../../test/rules/replay/support.js';
import { expectRefusal, HOUR, idsOn, MAZE, play, send } from './support/play.js';
import { onSqlite, sharedServer } from './support/suite.js';

onSqlite((engine) => {
  const server = sharedServer(engine);

  test('a maze of many rooms is a mismatch, and honest scores sent with it go through', async () => {
    const maze = chequeredMaze(101);
    const games = await Promise.all(Array.from({ length: 6 }, () => play(server, MAZE)));
    const hostile = games.slice(0, 4).map(({ issued, request }) => ({
      ...request,
      replay: forged({ setup: { ...issued.setup, maze } }),
    }));
    const honest = games.slice(4).map(({ request }) => request);

    const answers = await Promise.all([...hostile, ...honest].map((body) => send(server, body)));
    // The maze is no valid one, so reading it would have given `damaged`.
    for (const answer of answers.slice(0, 4)) expectRefusal(answer, 422, 'mismatch');
    expect(answers.slice(4).map(({ status }) => status)).toEqual([201, 201]);
    expect(await idsOn(server, MAZE)).toHaveLength(2);
  });

  test('a text that is too long for its ticket’s age is not inflated', async () => {
    const { request } = await play(server, MAZE);
    // The stream has no end, so inflating it gives `damaged`.
    const replay = sealed(emptyBlocks(1e6), { isDeflated: true });
    expectRefusal(await send(server, { ...request, replay }), 422, 'too-long');
    await server.wait(HOUR);
    expectRefusal(await send(server, { ...request, replay }), 422, 'damaged');
    expect((await send(server, request)).status).toBe(201);
  });

  test.each([
    ['spaces', `${' '.repeat(2e6)}Ada`, 'Ada'],
    ['accents', `a${'\u0301'.repeat(1e6)}`, `a${'\u0301'.repeat(399)}`],
  ])('a name of 2 MB of %s is cut', async (_, name, shown) => {
    const { request } = await play(server, MAZE, { name });
    expect(await send(server, request)).toMatchObject({ status: 201, body: { name: shown } });
  });
});
