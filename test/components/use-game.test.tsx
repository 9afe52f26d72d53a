import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { useGame } from '../../src/index.js';
import { runFrames } from './frames.js';
import { button, mountParts } from './mount.js';

function Watcher({ select, onRender }) {
  onRender(useGame(select));
  return null;
}

async function watch(select) {
  const onRender = vi.fn();
  const game = await mountParts(<Watcher select={select} onRender={onRender} />);
  game.call('start');
  onRender.mockClear();
  return { game, seen: () => onRender.mock.calls.flat() };
}

test('a part renders again only when its selection changes', async () => {
  const { game, seen } = await watch(({ score }) => score);
  runFrames(10);
  game.edit({ lives: 2 });
  game.edit({ score: 5 });
  game.call('pause');
  expect(seen()).toEqual([5]);
});

test('a selector may build an object', async () => {
  const { game, seen } = await watch(({ status, lives }) => ({ status, lives }));
  runFrames(10);
  game.edit({ score: 5 });
  game.edit({ lives: 2 });
  game.call('pause');
  expect(seen()).toEqual([
    { status: 'playing', lives: 2 },
    { status: 'paused', lives: 2 },
  ]);
});

test('a selector that builds nested objects does not render on every frame', async () => {
  const { game, seen } = await watch(({ score }) => ({ scores: [score] }));
  runFrames(10);
  game.edit({ score: 5 });
  expect(seen()).toEqual([{ scores: [5] }]);
});

test('a site’s own part reads the options and has the actions', async () => {
  function Mine() {
    const { status, options, setOptions, start } = useGame((game) => game);
    return (
      <>
        <button onClick={() => setOptions({ muncher: true })}>Invite</button>
        <button onClick={start}>Go</button>
        <p>{`${status} ${options.muncher}`}</p>
      </>
    );
  }
  await mountParts(<Mine />);
  expect(screen.getByRole('paragraph')).toHaveTextContent('ready false');
  await user.click(button('Invite'));
  await user.click(button('Go'));
  expect(screen.getByRole('paragraph')).toHaveTextContent('playing true');
});
