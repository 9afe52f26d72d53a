/** Which games are ranked, and with what seed. */
import { expect, test, vi } from 'vitest';
import { onSqlite, sharedServer } from '../../server/test/support/suite.js';
import { clientOf } from '../../src/features/leaderboards/client.js';
import { trySeed } from '../../src/features/replays/trySeed.js';
import { watch } from '../../src/features/replays/watch.js';
import { checkServer } from '../../src/store/config/hostContent.js';
import { opened, play } from '../session/support.ts';
import { device, poolOf, stored, ticketsOf, until } from './support.ts';

const notices = (shell) => stored(shell).notices.map(({ text }) => text);

onSqlite((engine) => {
  const server = sharedServer(engine);

  test.each([
    ['arkapong', { mode: 'survival', difficulty: 'hard' }, 'arkapong.survival.hard'],
    ['arkapong', { mode: 'campaign', level: 1 }, 'arkapong.campaign.normal'],
    ['arkapong', { mode: 'daily', difficulty: 'easy', seed: 7 }, 'daily.arkapong'],
    ['maze-chase', { difficulty: 'easy' }, 'maze-chase.classic.easy'],
    ['maze-chase', { mode: 'daily' }, 'daily.maze-chase'],
    ['roll-a-ball', { mode: 'tour', level: 7, difficulty: 'hard' }, 'roll-a-ball.tour.7'],
    ['roll-a-ball', { mode: 'daily' }, 'daily.roll-a-ball'],
  ])('%s with %o plays the server’s game for %s', async (id, props, board) => {
    const shell = await device(server).open(id, props);
    const { ticket, setup } = ticketsOf(shell)[board];
    shell.start();
    expect(stored(shell).run).toMatchObject({ setup, ticket: { board, text: ticket } });
    expect(notices(shell)).toEqual([]);
  });

  test.each([
    ['arkapong', { mode: 'campaign', level: 2 }],
    ['arkapong', { mode: 'survival', seed: 7 }],
    ['arkapong', { mode: 'survival', locked: ['seed'] }],
    ['maze-chase', { level: 2 }],
    ['maze-chase', { lastLevel: 3 }],
    ['maze-chase', { maze: '##########\n#H-____P.#\n##########' }],
  ])('%s with %o is unranked, and says so', async (id, props) => {
    const shell = await device(server).open(id, props, { waits: false });
    await until(() => poolOf(shell).boards).toBeDefined();
    if (!props.seed && !props.locked) await until(() => ticketsOf(shell)).not.toEqual({});
    shell.start();
    expect(stored(shell).run.ticket).toBeUndefined();
    expect(notices(shell)).toEqual(['Unranked game']);
  });

  test.each([
    ['arkapong', {}],
    ['arkapong', { mode: 'versus' }],
    ['maze-chase', { mode: 'practice' }],
    ['maze-chase', { controller: () => undefined }],
  ])('%s with %o asks for no ticket', async (id, props) => {
    const { open, network } = device(server);
    const shell = await open(id, props, { waits: false });
    await until(() => poolOf(shell).boards).toBeDefined();
    shell.start();
    expect(stored(shell).run.ticket).toBeUndefined();
    expect(network.requests.map(({ path }) => path)).toEqual(['/v1/boards']);
  });

  test('a site that hides the scores asks the server for nothing', async () => {
    const { open, network } = device(server);
    const shell = await open('maze-chase', { hide: ['scores'] }, { waits: false });
    shell.start();
    expect([clientOf(shell), network.requests]).toEqual([undefined, []]);
  });

  test('each game has a ticket of its own, but a race keeps one through its retries', async () => {
    const { open } = device(server);
    async function ticketsOfTwoTries(shell, board) {
      shell.start();
      const first = stored(shell).run.ticket.text;
      await until(() => ticketsOf(shell)[board]).toBeDefined();
      shell.restart();
      return new Set([first, stored(shell).run.ticket.text]).size;
    }
    expect(await ticketsOfTwoTries(await open('maze-chase'), 'maze-chase.classic.normal')).toBe(2);
    const tour = await open('roll-a-ball', { mode: 'tour' });
    expect(await ticketsOfTwoTries(tour, 'roll-a-ball.tour.1')).toBe(1);
    await until(() => Object.keys(ticketsOf(tour))).toHaveLength(12);
    tour.restartWith({ setup: { level: 9 } });
    expect(stored(tour).run.ticket.board).toBe('roll-a-ball.tour.9');
  });

  test('play never waits: a late ticket serves only a game that has not been touched', async () => {
    const { open } = device(server);
    const [untouched, touched] = [
      await open('maze-chase', {}, { waits: false }),
      await open('maze-chase', {}, { waits: false }),
    ].map((shell) => (shell.start(), shell));
    play(touched, 5);
    expect([untouched, touched].map((shell) => stored(shell).status)).toEqual([
      'playing',
      'playing',
    ]);
    await until(() => stored(untouched).run.ticket).toBeDefined();
    await until(() => ticketsOf(touched)).not.toEqual({});
    expect(stored(touched).run.ticket).toBeUndefined();
    expect([notices(untouched), notices(touched)]).toEqual([[], ['Unranked game']]);
  });

  test('yesterday’s prefetched ticket is not played today', async () => {
    const shell = await device(server).open('maze-chase', { mode: 'daily' });
    const tomorrow = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
    shell.start();
    tomorrow.mockRestore();
    expect(stored(shell).run.ticket).toBeUndefined();
  });

  test.each([
    ['a page of HTML', () => new Response('<html>')],
    ['an error page', () => new Response('Bad gateway', { status: 502 })],
    ['JSON of another shape', () => Response.json({ boards: 7, ticket: null })],
    ['no answer', () => Promise.reject(new TypeError('Failed to fetch'))],
  ])(
    'with %s from the server, play goes on, and is ranked again when it is back',
    async (_, answer) => {
      const { open, network, comeOnline } = device(server);
      network.answer = answer;
      const shell = await open('maze-chase', {}, { waits: false });
      await until(() => poolOf(shell).isDown).toBe(true);
      for (let count = 0; count < 5; count++) shell.restart();
      play(shell, 200);
      expect(stored(shell)).toMatchObject({ status: 'playing', error: null, warning: null });
      expect(network.requests).toHaveLength(1);

      network.answer = undefined;
      comeOnline();
      await until(() => ticketsOf(shell)).not.toEqual({});
      shell.restart();
      expect(stored(shell).run.ticket).toBeDefined();
    },
  );

  test.each([{ level: 9 }, { mode: 'unheard-of' }, { difficulty: 'easy' }])(
    'a ticket for another game than was asked for is not played: %o',
    async (changes) => {
      const { open, network } = device(server);
      network.answer = async ({ path }, pass) => {
        if (path !== '/v1/tickets') return;
        const reply = await (await pass()).json();
        return Response.json({ ...reply, setup: { ...reply.setup, ...changes } });
      };
      const shell = await open('maze-chase');
      shell.start();
      expect(stored(shell)).toMatchObject({
        status: 'playing',
        run: { setup: { difficulty: 'normal' } },
      });
      expect(stored(shell).run.ticket).toBeUndefined();
    },
  );

  test('a try at a replay’s seed is unranked', async () => {
    const { open, profile } = device(server);
    const shell = await open('maze-chase');
    shell.start();
    play(shell, 200);
    const { id } = stored(shell).run;
    shell.quit();
    watch(shell, profile.replayOf(id));
    await opened(shell);
    trySeed(shell);
    await until(() => ticketsOf(shell)).not.toEqual({});
    expect(stored(shell)).toMatchObject({ status: 'playing', run: { isPinned: true } });
    expect(stored(shell).run.ticket).toBeUndefined();
  });
});

test('a server’s address has one spelling, and a doubtful one is refused', () => {
  expect(checkServer(' HTTPS://Scores.Example.com:443/games// ')).toBe(
    'https://scores.example.com/games',
  );
  expect(['/scores/', '/', ' '].map(checkServer)).toEqual(['/scores', '/', '']);
  for (const bad of [
    'scores.example.com',
    'localhost:2567',
    '//example.com',
    'ws://a',
    'http://a?b',
    'http://',
    7,
  ])
    expect(() => checkServer(bad)).toThrow(/^server must be/);
});
