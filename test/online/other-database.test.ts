/** A server that is started on the wrong database, and later on the right one, costs a player nothing. */
import { expect, test } from 'vitest';
import { DAY, MAZE, readBoard } from '../../server/test/support/play.js';
import { onSqlite, sharedServer } from '../../server/test/support/suite.js';
import { OtherDatabaseError } from '../../src/features/leaderboards/player.js';
import { device, playAndQuit, until } from './support.ts';

const realFetch = fetch;

onSqlite((engine) => {
  const [right, wrong] = [sharedServer(engine), sharedServer(engine)];
  const rowsOn = async (server) => (await readBoard(server, MAZE)).rows;

  async function player() {
    const browser = device(right);
    browser.outbox.answer(true);
    const shell = await browser.open('maze-chase');
    return {
      ...browser,
      play: async () => (await playAndQuit(shell)).id,
      deliveryOf: (id) => browser.outbox.deliveries.getState()[id],
      /** The games' requests go to that server. The test's own reading of boards does not. */
      use(server) {
        browser.network.answer = ({ path, init }) =>
          path.startsWith('/v1/boards/') ? undefined : realFetch(server.url + path, init);
      },
    };
  }

  test('a waiting score is kept, and counts when the database is back', async () => {
    const { use, play, deliveryOf, comeOnline } = await player();
    use(wrong);
    const id = await play();
    await until(() => deliveryOf(id)).toEqual({ stage: 'delayed', wasAnswered: true });
    use(right);
    comeOnline();
    await until(() => rowsOn(right)).toHaveLength(1);
  });

  test('it is given up once its ticket would have expired', async () => {
    const { use, play, deliveryOf } = await player();
    await wrong.wait(8 * DAY);
    use(wrong);
    const id = await play();
    await until(() => deliveryOf(id)).toEqual({ stage: 'refused', code: 'ticket-expired' });
  });

  test.each([true, false])('removal is not claimed (the database is known: %s)', async (knows) => {
    const { use, play, deliveryOf, outbox } = await player();
    const id = await play();
    await until(() => deliveryOf(id).stage).toBe('sent');
    outbox.refresh();
    await until(() => outbox.account.read().database).toBeDefined();
    if (!knows) outbox.account.update({ database: undefined });
    use(wrong);
    outbox.refresh();
    await expect(outbox.removeFromServer()).rejects.toThrow(OtherDatabaseError);
    expect(await rowsOn(right)).toHaveLength(1);
    use(right);
    await outbox.removeFromServer();
    expect(await rowsOn(right)).toEqual([]);
  });

  test('a removal whose answer was lost can be tried again', async () => {
    const { play, deliveryOf, outbox, network } = await player();
    const id = await play();
    await until(() => deliveryOf(id).stage).toBe('sent');
    network.answer = ({ init }, pass) =>
      init.method === 'DELETE' ? pass().then(() => Promise.reject(new TypeError())) : undefined;
    await expect(outbox.removeFromServer()).rejects.toThrow(TypeError);
    network.answer = undefined;
    await outbox.removeFromServer();
    expect(outbox.account.read().rows).toEqual({});
  });
});
