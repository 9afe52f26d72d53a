import { describe, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { GAMES } from '../../src/games.js';
import { createRecorder, readReplay } from '../../src/replay.js';
import { offeredSave } from '../../src/store/session/state.js';
import { fakeStorage } from './storage.ts';
import { mountSession, opened, play, stateOf } from './support.ts';

const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
const [arkapong, , roll] = games;
const stored = (session) => session.store.getState();

/** A game under way, past any countdown, with the site's functions. */
function started(game, props, mount = mountSession) {
  const session = mount(game, props);
  session.site.follow(props);
  session.start();
  if (stored(session).countdown) session.advance(90, 0);
  return session;
}

describe.each(games)('$id', (game) => {
  test.each([1, 7, 15])(
    'at %i ticks a frame, onEvent hears what the rules make, in order',
    (ticks) => {
      const heard = [];
      const controller = vi.fn(game.rules.autopilot);
      const session = started(game, { controller, onEvent: (detail) => heard.push(detail) });
      while (stateOf(session).tick < 420 && !stateOf(session).over) session.advance(ticks, 0);

      const recorder = createRecorder(game.id, stored(session).run.setup);
      const expected = [];
      while (recorder.state.tick < stateOf(session).tick) {
        const { tick, events } = recorder.step(game.rules.autopilot(recorder.state));
        expected.push(...events.map((event) => ({ game: game.id, tick, event })));
      }
      expect(expected.length).toBeGreaterThan(2);
      expect(heard).toEqual(expected);
      expect(controller).toHaveBeenCalledTimes(stateOf(session).tick);
    },
  );

  test('onEvent hears nothing of the autopilot’s show', () => {
    const onEvent = vi.fn();
    const session = mountSession(game);
    session.site.follow({ onEvent });
    session.setPage({ focused: false });
    session.configure({ ...stored(session).config, autoStart: true });
    session.advance(400, 0);
    expect(stateOf(session).tick).toBe(400);
    expect(onEvent).not.toHaveBeenCalled();
  });
});

test('a continued game and a replay repeat no event', async () => {
  const { visit, profile } = fakeStorage();
  profile.keepScores(true);
  const first = started(arkapong, {}, visit);
  play(first, 120, 'up');
  first.saveAndQuit();

  const ticks = [];
  const session = visit(arkapong, {});
  session.site.follow({ onEvent: ({ tick }) => ticks.push(tick) });
  session.watch(offeredSave(stored(session)).replay);
  await opened(session);
  session.advance(120, 0);
  session.goBack();
  session.continueSaved();
  await opened(session);
  play(session, 300, 'up');
  expect(Math.min(...ticks)).toSatisfy((tick) => tick > 120 && tick < 420);
});

test.each(['onEvent', 'controller'])('%s may restart the game in mid-frame', (name) => {
  let isDone = false;
  const session = started(arkapong, {
    defaultOptions: { pointsBlocks: true },
    [name]() {
      if (!isDone) session.restart();
      isDone = true;
    },
  });
  session.advance(100_000, 0);
  expect(stored(session)).toMatchObject({
    status: 'playing',
    result: null,
    summary: { lives: 3, score: 0 },
  });
  expect(stateOf(session).tick).toBe(0);
});

describe('a controller', () => {
  test('that returns nothing leaves the tick to the player', () => {
    const session = started(arkapong, {
      controller: ({ tick }) => (tick < 10 ? { move: 1 } : undefined),
    });
    const depth = () => stateOf(session).paddles.right.y;
    const start = depth();
    play(session, 10, 'up');
    expect(depth()).toBeGreaterThan(start);
    play(session, 30, 'up');
    expect(depth()).toBeLessThan(start);
  });

  test('has a replay that verifies, and no row or save', () => {
    const { visit, profile, names } = fakeStorage();
    profile.keepScores(true);
    const controller = (state) => (state.score > 2 ? undefined : arkapong.rules.autopilot(state));
    const session = started(
      arkapong,
      { defaultOptions: { pointsBlocks: true }, controller },
      visit,
    );
    play(session, 1200, 'up');
    session.site.follow({});
    expect(session.saveAndQuit()).toBe('saveFailed');
    while (!stateOf(session).over) play(session, 60, 'up');

    const { score, replay } = stored(session).result.detail;
    expect(score).toBeGreaterThan(2);
    expect(readReplay(replay).score).toBe(score);
    expect(profile.store.getState().rows).toEqual([]);
    expect(names().filter((name) => name.startsWith('save'))).toEqual([]);
  });

  test.each([
    ['throws', () => JSON.parse('{'), /JSON/],
    ['changes the state', (state) => void (state.lives = 99), /read only/],
    ['is async', async () => ({ move: 1 }), /input must be an object, but is a Promise/],
    ['returns a word', () => 'up', /input must be an object, but is "up"/],
  ])('that %s is reported once, and the player plays on', (_, controller, message) => {
    const session = started(arkapong, { controller });
    const start = stateOf(session).paddles.right.y;
    play(session, 20, 'up');
    expect(stored(session)).toMatchObject({
      status: 'playing',
      error: null,
      summary: { lives: 3 },
    });
    expect(stored(session).notices.map(({ text }) => text)).toEqual([
      expect.stringMatching(message),
    ]);
    expect(stateOf(session).paddles.right.y).toBeLessThan(start);
  });

  test.each([
    [{}, 'playing'],
    [undefined, 'paused'],
  ])('that gave %j leaves the game %s when the player goes', (input, status) => {
    const session = started(arkapong, { controller: () => input });
    session.advance(1, 0);
    session.setPage({ focused: false, onScreen: false });
    expect(stored(session).status).toBe(status);
  });

  test('leaves the seats that it does not name to their bots', async () => {
    const party = mountSession(roll, { defaultPlayers: 2 });
    party.site.follow({ controller: () => ({ players: [{}] }) });
    party.restartWith({ seats: ['keyboard', 'bot'] });
    play(party, 300);
    expect(stateOf(party).players.map(({ score }) => score > 0)).toEqual([false, true]);

    const versus = mountSession(arkapong, { mode: 'versus' });
    await opened(versus);
    versus.site.follow({ controller: (state) => ({ aimY: state.balls[0]?.y }) });
    versus.start();
    const depths = Array.from(
      { length: 10 },
      () => (versus.advance(60, 0), stateOf(versus).paddles.left.y),
    );
    expect(new Set(depths).size).toBeGreaterThan(2);
  });

  test.each([
    [false, 'playing'],
    [true, 'ready'],
  ])(
    'needs no focus to start. With reduced motion %s, the status is %s',
    (prefersReducedMotion, status) => {
      const session = mountSession(arkapong, { controller: () => ({}) });
      session.setPage({ focused: false, prefersReducedMotion });
      session.configure({ ...stored(session).config, autoStart: true });
      expect(stored(session).status).toBe(status);
    },
  );
});
