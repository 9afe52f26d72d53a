import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { GameRoot } from '../../src/components/root/GameRoot.js';
import { viewerStoreOf } from '../../src/features/replays/viewer.js';
import { watch } from '../../src/features/replays/watch.js';
import '../../src/style.css';
import { rehearse, SCRIPTS, SEED } from './scripts.js';

/**
 * The real component in its default layout, with the focus, muted. `live` leaves it its controls,
 * `undrawn` takes its renderer away, `fill` gives it the whole window, and `attract` leaves it to the autopilot.
 */
export function start(stage, { game: id, seconds = 20, live, undrawn, fill, attract }) {
  const script = SCRIPTS[id];
  const { step, inputs } = rehearse(script, live ? 0 : seconds * 60);
  const scene = {
    watch: (text) => watch(scene.shell, text),
    viewer: () => viewerStoreOf(scene.shell).getState().viewer,
  };
  const game = {
    ...script.game,
    rules: { ...script.game.rules, step },
    input: {
      ...script.game.input,
      startsWithCountdown: false,
      ...(!live && { createControls: () => ({ read: (_, { tick }) => inputs[tick] }) }),
    },
    view: { ...script.game.view, ...(undrawn && { createRenderer: () => ({ draw() {} }) }) },
    api: { ...script.game.api, extendHandle: (shell) => ((scene.shell = shell), {}) },
  };
  const props = {
    ...script.props,
    ...(fill && { style: { height: '100vh' } }),
    seed: SEED,
    autoStart: true,
    autoFocus: !attract,
    muted: true,
    storageKey: null,
  };

  const root = createRoot(stage);
  let mounts = 0;
  scene.remount = () =>
    flushSync(() =>
      root.render(<GameRoot key={mounts++} game={game} props={props} handleRef={() => {}} />),
    );
  scene.remount();
  return scene;
}
