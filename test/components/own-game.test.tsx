/** A site's own game, through the public entries alone. */
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { Arcade } from '../../src/arcade.js';
import { defineGame, Game } from '../../src/core.js';
import { defineRules } from '../../src/engine.js';
import { replays, saves, scores } from '../../src/features.js';
import { verifyReplay } from '../../src/replay.js';
import { framesAskedFor, runFrames, runUntil } from './frames.js';
import { button, sheetLoaded } from './mount.js';

const RULES = {
  id: 'counter',
  version: 1,
  actions: ['left', 'right', 'fire'],
  create: () => ({ tick: 0, over: false, score: 0, x: 0 }),
  step: ({ tick, score, x }, { left, right, fire }) => ({
    tick: tick + 1,
    over: tick >= 199,
    score: score + Number(fire),
    x: x + Number(right) - Number(left),
  }),
};
const SPEC = { title: 'Counter', help: 'Fire.', size: { columns: 4, rows: 2 }, draw() {} };
const gameWith = (rules = {}, spec = {}) =>
  defineGame({ rules: defineRules({ ...RULES, ...rules }), ...SPEC, ...spec });

const boom = () => {
  throw new Error('Boom');
};

async function play(game = gameWith(), props = {}) {
  const ref = createRef();
  const view = render(<Game game={game} seed={7} ref={ref} {...props} />);
  await userEvent.click(button('New game'));
  await waitFor(() => expect(framesAskedFor()).toBe(1));
  return { ...view, ref, state: () => ref.current.getState() };
}

test('it gets keys, and a result with a replay that its rules verify', async () => {
  const [game, onGameOver] = [gameWith(), vi.fn()];
  const { state } = await play(game, { features: [scores, replays], onGameOver });
  await userEvent.keyboard('{ArrowRight}{ }');
  runUntil(() => state().over);
  expect(state()).toEqual({ tick: 200, over: true, score: 1, x: 1 });
  const [{ replay }] = onGameOver.mock.lastCall;
  expect(verifyReplay(replay, { game: game.rules, setup: { seed: 7 } }).state).toEqual(state());
  expect(screen.getByRole('list', { name: 'High scores' })).toHaveTextContent('Anonymous1');
});

test('a swipe steers until the finger lifts, and a tap is the first button', async () => {
  const { state, container } = await play();
  const stage = container.querySelector('.akp-stage');
  const touch = (type, clientX, buttons = 1) =>
    act(() =>
      stage.dispatchEvent(
        new PointerEvent(type, { pointerType: 'touch', clientX, buttons, bubbles: true }),
      ),
    );
  touch('pointerdown', 200);
  touch('pointermove', 150);
  runFrames(5);
  touch('pointerup', 150, 0);
  runFrames(5);
  expect(state()).toMatchObject({ x: -5, score: 0 });
  touch('pointerdown', 200);
  touch('pointerup', 200, 0);
  runFrames(5);
  expect(state()).toMatchObject({ x: -5, score: 1 });
});

test('a gamepad steers, and its A is the first button', async () => {
  const { state } = await play();
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 0 }));
  vi.spyOn(navigator, 'getGamepads').mockReturnValue([
    { index: 0, mapping: 'standard', axes: [1, 0], buttons },
  ]);
  act(() => window.dispatchEvent(new Event('gamepadconnected')));
  runFrames(5);
  expect(state()).toMatchObject({ x: 5, score: 5 });
});

test('draw works in cells, in the theme’s colours', async () => {
  const draw = (context, _, palette) => {
    context.fillStyle = palette.accent;
    context.fillRect(3, 1, 1, 1);
  };
  const { container } = await play(gameWith({}, { draw }));
  const canvas = container.querySelector('canvas');
  const pixelAt = (x, y) => [
    ...canvas.getContext('2d').getImageData((canvas.width * x) / 4, (canvas.height * y) / 2, 1, 1)
      .data,
  ];
  await waitFor(() => expect(pixelAt(3.5, 1.5)).toEqual([61, 242, 220, 255]));
  expect(pixelAt(2.5, 1.5)).not.toEqual(pixelAt(3.5, 1.5));
});

test('Help names its goal and its keys', async () => {
  render(<Game game={gameWith({}, { keys: { fire: ['KeyF'] } })} />);
  await userEvent.click(button('Help'));
  await sheetLoaded();
  await waitFor(() =>
    expect(screen.getByRole('region')).toHaveTextContent('Fire.Controls← → to steer · F to fire'),
  );
});

test('it has only the features that it is given', async () => {
  const namesOnPause = async (features) => {
    const { ref, unmount } = await play(gameWith(), { features });
    act(() => ref.current.pause());
    const names = ['High scores', 'Save and quit'].filter((name) =>
      screen.queryByRole('button', { name }),
    );
    unmount();
    return names;
  };
  expect(await namesOnPause([])).toEqual([]);
  expect(await namesOnPause([scores])).toEqual(['High scores']);
  expect(await namesOnPause([saves])).toEqual(['High scores', 'Save and quit']);
});

test('a game that was saved under older rules goes on by them', async () => {
  const features = [saves];
  const first = await play(gameWith(), { features });
  await userEvent.keyboard('{ }');
  runFrames(10);
  act(() => first.ref.current.pause());
  await userEvent.click(button('Save and quit'));
  await userEvent.click(button('Yes'));
  first.unmount();

  const step = (state) => ({ ...state, tick: state.tick + 1, score: 1000 });
  const ref = createRef();
  render(
    <Game
      game={gameWith({ version: 2, step, older: [defineRules(RULES)] })}
      {...{ features, ref }}
      seed={7}
    />,
  );
  await userEvent.click(button(/^Continue/));
  await waitFor(() => expect(framesAskedFor()).toBe(1));
  runUntil(() => ref.current.getState().over);
  expect(ref.current.getState()).toMatchObject({ tick: 200, score: 1 });
});

test.each([
  ['throw on it', { step: (state, input) => (input.fire ? boom() : RULES.step(state, input)) }],
  ['are of another version', { version: 2 }],
])('New game starts beside a save whose rules now %s, and the save stays', async (_, changes) => {
  const first = await play(gameWith(), { features: [saves] });
  await userEvent.keyboard('{ }');
  runFrames(10);
  act(() => first.ref.current.pause());
  for (const name of ['Save and quit', 'Yes']) await userEvent.click(button(name));
  first.unmount();

  const { container } = render(<Game game={gameWith(changes)} features={[saves]} seed={7} />);
  await userEvent.click(button('New game'));
  await userEvent.click(button(/^Yes/));
  await waitFor(() => expect(container.firstChild).toHaveAttribute('data-status', 'playing'));
  expect(Object.keys(localStorage).filter((key) => key.includes(':save:'))).toHaveLength(1);
});

test('an action whose default key is taken gets the next', () => {
  const { input } = gameWith({ actions: ['fire', 'bomb'] }, { keys: { fire: ['KeyX'] } });
  expect(input.keys).toEqual({ fire: ['KeyX'], bomb: ['Space'] });
});

test('a further mode is offered under its title, and played by its rules', async () => {
  const create = () => ({ ...RULES.create(), score: 50 });
  const drawn = [];
  const game = gameWith(
    { modes: { rich: { create, step: RULES.step } } },
    {
      draw: (_, { score }) => drawn.push(score),
      modes: { rich: { title: 'Rich', help: 'Start at 50.' } },
    },
  );
  const ref = createRef();
  render(<Game game={game} modes="all" ref={ref} />);
  await userEvent.click(button('Modes'));
  await waitFor(() => expect(drawn).toContain(50), { timeout: 20_000 });
  await userEvent.click(
    await screen.findByRole('button', { name: 'Rich Start at 50.' }, { timeout: 20_000 }),
  );
  await waitFor(() => expect(ref.current.getState().score).toBe(50));
});

describe('an error stays in the game’s box', () => {
  async function expectShown(onError, text = 'Boom') {
    expect(await screen.findByRole('alert')).toHaveTextContent(text);
    expect(onError).toHaveBeenCalledOnce();
  }

  test.each([
    [boom, 'Boom'],
    [(state) => state, 'must return a new state'],
  ])('from step', async (step, text) => {
    const onError = vi.fn();
    await play(gameWith({ step }), { onError });
    runFrames(2);
    await expectShown(onError, text);
  });

  test.each([
    ['draw', () => gameWith({}, { draw: boom }), 'draw failed: Boom'],
    [
      'a draw that changes the state',
      () => gameWith({}, { draw: (_, state) => (state.score = 9) }),
      'draw failed',
    ],
    ['create', () => gameWith({ create: boom }), 'Boom'],
    ['outcome', () => gameWith({ outcome: boom }), 'Boom'],
    ['a game that is no definition', () => RULES, 'game must be what defineGame returns'],
  ])('from %s, on a server too', async (_, make, text) => {
    const [game, onError] = [make(), vi.fn()];
    expect(renderToString(<Game game={game} />)).toContain('akp-root');
    render(<Game game={game} onError={onError} />);
    await expectShown(onError, text);
  });
});

test.each([
  [{ title: undefined }, 'title must be'],
  [{ help: ' ' }, 'help must be'],
  [{ size: { columns: 0, rows: 2 } }, 'size.columns must be'],
  [{ size: undefined }, 'size must be'],
  [{ draw: 'red' }, 'draw must be a function'],
  [{ rules: RULES }, 'rules must be what defineRules returns'],
  [{ keys: { jump: ['KeyJ'] } }, 'keys'],
  [{ keys: { fire: 'f' } }, 'keys.fire must be'],
  [{ keys: { fire: ['KeyP'] } }, 'pause does not use'],
  [{ sounds: { hit: 5 } }, 'sounds.hit must be'],
  [{ drawing() {} }, 'drawing'],
])('defineGame names the bad field of %j', (spec, message) => {
  expect(() => gameWith({}, spec)).toThrow(message);
});

describe('in the arcade', () => {
  test('it stands among ours, with every feature', async () => {
    const onGameChange = vi.fn();
    const { container } = render(
      <Arcade games={['maze-chase', gameWith()]} onGameChange={onGameChange} />,
    );
    expect(
      [...container.querySelectorAll('.akp-poster')].map((poster) => poster.textContent),
    ).toEqual(['Maze Chase', 'Counter']);
    await userEvent.click(button('Counter'));
    expect(await screen.findByRole('button', { name: 'High scores' })).toBeVisible();
    expect(onGameChange).toHaveBeenCalledExactlyOnceWith({ game: 'counter' });
  });

  test.each([
    [[], 'games must be'],
    [['pinball'], 'games[0] must be'],
    [['arkapong', RULES], 'games[1] must be'],
    [['arkapong', 'arkapong'], 'each game once'],
  ])('the list %j is refused in the box', (games, message) => {
    render(<Arcade games={games} />);
    expect(screen.getByRole('alert')).toHaveTextContent(message);
  });
});
