/** A player's name, ban and rows, as their browser knows them. */
import { expect, onTestFinished, test } from 'vitest';
import { MAZE, readBoard } from '../../server/test/support/play.js';
import { ADMIN_TOKEN } from '../../server/test/support/server.js';
import { onSqlite, sharedServer } from '../../server/test/support/suite.js';
import { followPublicName } from '../../src/features/leaderboards/nickname.js';
import { outboxFor } from '../../src/features/leaderboards/outbox.js';
import { fetchRowReplay } from '../../src/features/leaderboards/rowReplay.js';
import { profileFor } from '../../src/features/scores/profile.js';
import { createApi } from '../../src/online/api.js';
import { ExplainedError } from '../../src/store/errors.js';
import { device, playAndQuit, typeName, until } from './support.ts';

onSqlite((engine) => {
  const server = sharedServer(engine);
  const rows = async () => (await readBoard(server, MAZE)).rows;
  const asAdmin = (method, path, body?) => server.call(method, path, { token: ADMIN_TOKEN, body });

  async function withScore() {
    const browser = device(server);
    browser.outbox.answer(true);
    const shell = await browser.open('maze-chase');
    async function score(ticks) {
      const { id } = await playAndQuit(shell, ticks);
      const delivery = () => browser.outbox.deliveries.getState()[id];
      await until(() => delivery().stage).toBe('sent');
      return delivery().reply.id;
    }
    return { ...browser, shell, score, best: await score(240) };
  }

  /** Another prefix stands for a new page, which has only what was stored. */
  function reload({ storage, storageKey }) {
    const prefix = `${storageKey}b`;
    for (const key of Object.keys(storage)) storage[key.replace(storageKey, prefix)] = storage[key];
    const [outbox, profile] = [outboxFor(prefix, server.url), profileFor(prefix)];
    followPublicName(outbox.account, profile);
    onTestFinished(outbox.watch());
    return { outbox, profile };
  }

  test('a rename that cannot be sent goes on the next visit, with no scores kept on the device', async () => {
    const browser = await withScore();
    browser.network.answer = () => Promise.reject(new TypeError('Failed to fetch'));
    typeName(browser.shell, 'Ada');
    await until(() => browser.outbox.status.getState().isNameDelayed).toBe(true);
    browser.network.answer = undefined;
    expect(reload(browser).profile.store.getState()).toMatchObject({
      nickname: 'Ada',
      keepsScores: undefined,
    });
    await until(rows).toMatchObject([{ name: 'Ada' }]);
  });

  test('a rename is tried again by itself, and a filtered name is reported', async () => {
    const { outbox, network } = await withScore();
    let tries = 0;
    network.answer = ({ init }) =>
      init.method === 'PATCH' && tries++ === 0 ? new Response('') : undefined;
    outbox.rename('shit');
    await until(() => outbox.account.read().name.stage).toBe('refused');
    expect(tries).toBe(2);
  });

  test('with sending off, a name for the device’s table stays on the device', async () => {
    const { outbox, shell } = await withScore();
    outbox.answer(false);
    typeName(shell, 'Private');
    expect(outbox.account.read().name).toBeUndefined();
    outbox.rename('Public');
    await until(rows).toMatchObject([{ name: 'Public' }]);
  });

  test('a browser that has stored no name takes the server’s', async () => {
    const { outbox, profile } = await withScore();
    await createApi(server.url).rename(outbox.account.read().player, 'Ada');
    outbox.refresh();
    await until(() => profile.store.getState().nickname).toBe('Ada');
  });

  test('a ban and its end are learnt on the way back to the title', async () => {
    const { outbox, shell, best } = await withScore();
    for (const method of ['POST', 'DELETE']) {
      await asAdmin(method, '/v1/admin/bans', { score: best });
      shell.start();
      shell.quit();
      await until(() => outbox.status.getState().isBanned).toBe(method === 'POST');
    }
  });

  test('when the latest score is removed, the best stands for the player, and its replay is gone', async () => {
    const { outbox, score, best } = await withScore();
    const latest = await score(200);
    await asAdmin('DELETE', `/v1/scores/${latest}`);
    outbox.account.update({ rows: { [MAZE]: latest } });
    outbox.refresh();
    await until(() => outbox.account.read().rows).toEqual({ [MAZE]: best });
    const failure = await fetchRowReplay(createApi(server.url), latest).catch((error) => error);
    expect(failure).toBeInstanceOf(ExplainedError);
    expect(failure).toMatchObject({ heading: 'online.gone', advice: 'online.goneAdvice' });
  });
});
