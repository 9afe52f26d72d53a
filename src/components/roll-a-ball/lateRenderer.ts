import { listen } from '../../devices/listen.js';
import type { World } from '../../game/roll-a-ball/world.js';
import { translatorFor } from '../../store/messages.js';
import type { Session } from '../../store/session.js';
import type { Renderer } from '../arena/renderer.js';

/** Stands in for the 3D scene while three.js loads, and sees the game through WebGL's faults. */
export function lateRenderer(canvas: HTMLCanvasElement, session: Session): Renderer<World> {
  const { store, notePage } = session;
  const fault = (name: string): Error =>
    new Error(translatorFor(store.getState().config.messages)(`roll-a-ball.${name}`));

  // Asked for first, so that a browser without it downloads nothing.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  if (!context) throw fault('noWebgl');

  let scene: Renderer<World> | undefined;
  let latest: Parameters<Renderer<World>['draw']> | undefined;
  let failure: unknown;
  let isDisposed = false;

  function fail(cause: unknown): void {
    failure = cause;
    if (!isDisposed) session.fail(cause);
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
      failure = undefined;
      // After three.js's own listener has rebuilt its state.
      if (isOurs) setTimeout(() => isDisposed || session.configure(config));
    },
  });

  notePage({ isLoading: true });
  import('./scene/scene.js')
    .then(({ createScene }) => {
      if (isDisposed) return;
      scene = createScene(canvas, context);
      if (latest) scene.draw(...latest);
    })
    .catch(fail)
    .finally(() => isDisposed || notePage({ isLoading: false }));

  return {
    draw(frame, look) {
      // New props clear a game's error; this one must come back until its cause is gone.
      if (failure) throw failure;
      latest = [frame, look];
      scene?.draw(frame, look);
    },
    dispose() {
      isDisposed = true;
      stopListening();
      scene?.dispose?.();
      // A page may hold only a few contexts, and the collector is in no hurry to free them.
      context.getExtension('WEBGL_lose_context')?.loseContext();
    },
  };
}
