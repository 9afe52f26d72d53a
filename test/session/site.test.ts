import { describe, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/components/games/load.js';
import { watch } from '../../src/features/replays/watch.js';
import { continueSaved, saveAndQuit } from '../../src/features/saves/actions.js';
import { GAMES } from '../../src/games.js';
import { createRecorder, readReplay } from '../../src/replay.js';
import { fakeStorage } from './storage.ts';
import { mountShell, offeredSave, opened, play, stateOf, stored } from './support.ts';

const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
const [arkapong, , roll] = games;

/** A game under way, past any countdown, with the site's functions. */
function started(game, props, mount = mountShell) {
  const shell = mount(game, props);
  shell.host.follow(props);
  shell.start();
  if (stored(shell).countdown) shell.advance(90, 0);
  return shell;
}

describe.each(games)('$id', (game) => {
  test.each([1, 7, 15])(
    'at %i ticks a frame, onEvent hears what the rules make, in order',
    (ticks) => {
      const heard = [];
      const controller = vi.fn(game.rules.autopilot);
      const shell = started(game, { controller, onEvent: (detail) => heard.push(detail) });
      while (stateOf(shell).tick < 420 && !stateOf(shell).over) shell.advance(ticks, 0);

      const recorder = createRecorder(game.id, stored(shell).run.setup);
      const expected = [];
      while (recorder.state.tick < stateOf(shell).tick) {
        const { tick, events } = recorder.step(game.rules.autopilot(recorder.state));
        expected.push(...events.map((event) => ({ game: game.id, tick, event })));
      }
      expect(expected.length).toBeGreaterThan(2);
      expect(heard).toEqual(expected);
      expect(controller).toHaveBeenCalledTimes(stateOf(shell).tick);
    },
  );

  test('onEvent hears nothing of the autopilot’s show', () => {
    const onEvent = vi.fn();
    const shell = mountShell(game);
    shell.host.follow({ onEvent });
    shell.setPage({ focused: false });
    shell.configure({ ...stored(shell).config, autoStart: true });
    shell.advance(400, 0);
    expect(stateOf(shell).tick).toBe(400);
    expect(onEvent).not.toHaveBeenCalled();
  });
});

test('a continued game and a replay repeat no event', async () => {
  const { visit, profile } = fakeStorage();
  profile.keepScores(true);
  const first = started(arkapong, {}, visit);
  play(first, 120, 'up');
  saveAndQuit(first);

  const ticks = [];
  const shell = visit(arkapong, {});
  shell.host.follow({ onEvent: ({ tick }) => ticks.push(tick) });
  watch(shell, offeredSave(shell).replay);
  await opened(shell);
  shell.advance(120, 0);
  shell.goBack();
  continueSaved(shell);
  await opened(shell);
  play(shell, 300, 'up');
  expect(Math.min(...ticks)).toSatisfy((tick) => tick > 120 && tick < 420);
});

test.each(['onEvent', 'controller'])('%s may restart the game in mid-frame', (name) => {
  let isDone = false;
  const shell = started(arkapong, {
    defaultOptions: { pointsBlocks: true },
    [name]() {
      if (!isDone) shell.restart();
      isDone = true;
    },
  });
  shell.advance(100_000, 0);
  expect(stored(shell)).toMatchObject({
    status: 'playing',
    result: null,
    summary: { lives: 3, score: 0 },
  });
  expect(stateOf(shell).tick).toBe(0);
});

describe('a controller', () => {
  test('that returns nothing leaves the tick to the player', () => {
    const shell = started(arkapong, {
      controller: ({ tick }) => (tick < 10 ? { move: 1 } : undefined),
    });
    const depth = () => stateOf(shell).paddles.right.y;
    const start = depth();
    play(shell, 10, 'up');
    expect(depth()).toBeGreaterThan(start);
    play(shell, 30, 'up');
    expect(depth()).toBeLessThan(start);
  });

  test('has a replay that verifies, and no row or save', () => {
    const { visit, profile, names } = fakeStorage();
    profile.keepScores(true);
    const controller = (state) => (state.score > 2 ? undefined : arkapong.rules.autopilot(state));
    const shell = started(arkapong, { defaultOptions: { pointsBlocks: true }, controller }, visit);
    play(shell, 1200, 'up');
    shell.host.follow({});
    expect(saveAndQuit(shell)).toBe('saveFailed');
    while (!stateOf(shell).over) play(shell, 60, 'up');

    const { score, replay } = stored(shell).result.detail;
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
    const shell = started(arkapong, { controller });
    const start = stateOf(shell).paddles.right.y;
    play(shell, 20, 'up');
    expect(stored(shell)).toMatchObject({
      status: 'playing',
      error: null,
      summary: { lives: 3 },
    });
    expect(stored(shell).notices.map(({ text }) => text)).toEqual([expect.stringMatching(message)]);
    expect(stateOf(shell).paddles.right.y).toBeLessThan(start);
  });

  test.each([
    [{}, 'playing'],
    [undefined, 'paused'],
  ])('that gave %j leaves the game %s when the player goes', (input, status) => {
    const shell = started(arkapong, { controller: () => input });
    shell.advance(1, 0);
    shell.setPage({ focused: false, onScreen: false });
    expect(stored(shell).status).toBe(status);
  });

  test('leaves the seats that it does not name to their bots', async () => {
    const party = mountShell(roll, { defaultPlayers: 2 });
    party.host.follow({ controller: () => ({ players: [{}] }) });
    party.restartWith({ seats: ['keyboard', 'bot'] });
    play(party, 300);
    expect(stateOf(party).players.map(({ score }) => score > 0)).toEqual([false, true]);

    const versus = mountShell(arkapong, { mode: 'versus' });
    await opened(versus);
    versus.host.follow({ controller: (state) => ({ aimY: state.balls[0]?.y }) });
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
      const shell = mountShell(arkapong, { controller: () => ({}) });
      shell.setPage({ focused: false, prefersReducedMotion });
      shell.configure({ ...stored(shell).config, autoStart: true });
      expect(stored(shell).status).toBe(status);
    },
  );
});
