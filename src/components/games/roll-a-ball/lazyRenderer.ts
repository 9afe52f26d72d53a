import { listen } from '../../../devices/listen.js';
import type { World } from '../../../game/roll-a-ball/world.js';
import { createTranslator } from '../../../store/config/messages.js';
import { asError } from '../../../store/errors.js';
import type { Embed } from '../../../store/session/embed.js';
import type { Renderer } from '../../render/renderer.js';

/** Loads three.js and the scene on demand, and handles the loss of the WebGL context. */
export function createLazyRenderer(canvas: HTMLCanvasElement, embed: Embed): Renderer<World> {
  const { store, setPage } = embed;
  const errorFor = (name: string, cause = ''): Error =>
    new Error(createTranslator(store.getState().config.messages)(`roll-a-ball.${name}`, { cause }));

  // Asked for first, so that a browser without it downloads nothing.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  if (!context) throw errorFor('noWebgl');

  let build: (() => Renderer<World>) | undefined;
  let scene: Renderer<World> | undefined;
  let latest: Parameters<Renderer<World>['draw']> | undefined;
  let failure: unknown;
  let loadFailure: Error | undefined;
  let isDisposed = false;

  function fail(cause: unknown): void {
    failure = cause;
    if (!isDisposed) embed.fail(cause);
  }

  function paint(): void {
    // three.js cannot start on a lost context. Its return brings another draw.
    if (isDisposed || context?.isContextLost()) return;
    scene ??= build?.();
    if (latest) scene?.draw(...latest);
  }

  const stopListening = listen(canvas, {
    webglcontextlost(event) {
      // Without this the browser never gives the context back.
      event.preventDefault();
      fail(errorFor('contextLost'));
    },
    webglcontextrestored() {
      const { error, config } = store.getState();
      const isOurs = error === failure;
      failure = loadFailure;
      // After three.js's own listener has rebuilt its state.
      if (isOurs) setTimeout(() => isDisposed || embed.configure(config));
    },
  });

  setPage({ isLoading: true });
  import('./scene/scene.js')
    .catch((cause) =>
      Promise.reject((loadFailure = errorFor('loadFailed', asError(cause).message))),
    )
    .then(({ createScene }) => {
      build = () => createScene(canvas, context);
      paint();
    })
    .catch(fail)
    .finally(() => isDisposed || setPage({ isLoading: false }));

  return {
    draw(frame, options) {
      // New props clear a game's error; this one must come back until its cause is gone.
      if (failure) throw failure;
      latest = [frame, options];
      paint();
    },
    dispose() {
      isDisposed = true;
      setPage({ isLoading: false });
      stopListening();
      scene?.dispose?.();
      // A page may hold only a few contexts, and the collector is in no hurry to free them.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
