/** A result is entered, reported and celebrated only if it is true. */
import { expect, test } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { verdictOf } from '../../src/components/screens/verdict.js';
import { progressCalls } from '../../src/store/session/callbacks.js';
import { bestScore } from '../../src/store/session/scores.js';
import { recorded } from '../rules/replay/support.ts';
import { fakeStorage } from './storage.ts';
import { mountSession, opened, play, playUntil, stateOf } from './support.ts';

const [arkapong, maze, ball] = await Promise.all(
  ['arkapong', 'maze-chase', 'roll-a-ball'].map(loadGame),
);
const stored = (session) => session.store.getState();

/** The names of the callbacks that a try at a replay's game calls, to its end. */
async function heardInTry(setup, props) {
  const session = mountSession(maze, {
    ...props,
    replay: recorded('maze-chase', setup, 10).encode(),
  });
  const heard = new Set();
  session.site.follow({ onEvent: () => heard.add('onEvent') });
  await opened(session);
  session.store.subscribe((now, before) =>
    progressCalls(now, before).forEach(([name]) => heard.add(name)),
  );
  session.trySeed();
  for (const begin of [() => {}, session.restart]) {
    begin();
    play(session, 100_000);
    expect(stored(session).summary.score).toBeGreaterThan(0);
  }
  return [...heard].sort();
}

test.each([
  [{ maze: '##########\n#H-___.P.#\n##########' }],
  [{ difficulty: 'easy' }],
  [{ level: 4 }],
])('a try at a replay with %j tells the site no score', async (setup) => {
  expect(await heardInTry({ seed: 3, ...setup })).toEqual(['onStatusChange']);
});

test('a try at a replay of the site’s own game is reported as any other', async () => {
  expect(await heardInTry({ seed: 3, level: 4 }, { level: 4 })).toEqual([
    'onEvent',
    'onGameOver',
    'onScoreChange',
    'onStatusChange',
  ]);
});

test('a match of versus that is quit enters no result', async () => {
  const { profile, visit } = fakeStorage();
  const session = visit(arkapong, { mode: 'versus', difficulty: 'easy' });
  await opened(session);
  session.start();
  playUntil(session, ({ scores }) => scores[0] > 0);
  expect(stored(session)).toMatchObject({ status: 'playing', summary: { score: 1 } });
  session.quit();
  expect(profile.store.getState().rows).toEqual([]);
});

test('a bot that plays alone sets no best, and its win is not celebrated', () => {
  const session = fakeStorage().visit(ball);
  session.prepare({ seats: ['bot'] });
  session.start();
  play(session, 100_000);
  expect(stored(session).result.detail).toMatchObject({ won: true });
  expect(bestScore(ball, stored(session), stateOf(session))).toBe(0);
  expect(verdictOf(ball, stored(session), String).isWin).toBe(false);
});

test.each([
  ['too slow for a medal', ball.modes.loaders.tour, { won: true, medal: null }],
  ['beaten by the computer', arkapong.modes.loaders.versus, { winners: [1] }],
])('a player who is %s has lost', async (_, load, summary) => {
  expect(verdictOf(await load(), { summary, run: { seats: [] } }, String).isLoss).toBe(true);
});

test.each([
  [
    arkapong,
    { locked: ['options'], defaultOptions: { muncher: true } },
    ['ball', 'paddle', 'muncher'],
  ],
  [ball, { locked: ['players'] }, ['ball', 'cube', 'wall']],
  [maze, { maze: '#######\n#G..P.#\n#######' }, ['firefly', 'dot', 'hunter', 'bonus']],
])('Help shows only what the setup has (%#)', async (game, props, names) => {
  const session = mountSession(game, props);
  const { legend, isInLegend } = await game.view.loadHelp();
  expect(
    Object.keys(legend).filter((name) => isInLegend(name, stateOf(session), stored(session))),
  ).toEqual(names);
});

test.each([
  [[], false],
  [['options'], true],
])('with hide %j, a replay’s options make its game foreign: %s', async (hide, isForeign) => {
  const replay = recorded('arkapong', { options: { pointsBlocks: true } }, 10).encode();
  const session = mountSession(arkapong, { hide, replay });
  await opened(session);
  session.trySeed();
  expect(stored(session).run).toMatchObject({ isPinned: true, isForeign });
});
