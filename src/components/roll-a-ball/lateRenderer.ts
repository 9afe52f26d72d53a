import { listen } from '../../devices/listen.js';
import type { World } from '../../game/roll-a-ball/world.js';
import { translatorFor } from '../../store/messages.js';
import { asError, type Session } from '../../store/session.js';
import type { Renderer } from '../arena/renderer.js';

/** Stands in for the 3D scene while three.js loads, and sees the game through WebGL's faults. */
export function lateRenderer(canvas: HTMLCanvasElement, session: Session): Renderer<World> {
  const { store, notePage } = session;
  const fault = (name: string, cause = ''): Error =>
    new Error(translatorFor(store.getState().config.messages)(`roll-a-ball.${name}`, { cause }));

  // Asked for first, so that a browser without it downloads nothing.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  if (!context) throw fault('noWebgl');

  let build: (() => Renderer<World>) | undefined;
  let scene: Renderer<World> | undefined;
  let latest: Parameters<Renderer<World>['draw']> | undefined;
  let failure: unknown;
  let loadFailure: Error | undefined;
  let isDisposed = false;

  function fail(cause: unknown): void {
    failure = cause;
    if (!isDisposed) session.fail(cause);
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
      fail(fault('contextLost'));
    },
    webglcontextrestored() {
      const { error, config } = store.getState();
      const isOurs = error === failure;
      failure = loadFailure;
      // After three.js's own listener has rebuilt its state.
      if (isOurs) setTimeout(() => isDisposed || session.configure(config));
    },
  });

  notePage({ isLoading: true });
  import('./scene/scene.js')
    .catch((cause) => Promise.reject((loadFailure = fault('loadFailed', asError(cause).message))))
    .then(({ createScene }) => {
      build = () => createScene(canvas, context);
      paint();
    })
    .catch(fail)
    .finally(() => isDisposed || notePage({ isLoading: false }));

  return {
    draw(frame, look) {
      // New props clear a game's error; this one must come back until its cause is gone.
      if (failure) throw failure;
      latest = [frame, look];
      paint();
    },
    dispose() {
      isDisposed = true;
      notePage({ isLoading: false });
      stopListening();
      scene?.dispose?.();
      // A page may hold only a few contexts, and the collector is in no hurry to free them.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
