import { listen } from '../../../devices/listen.js';
import { createTranslator } from '../../../store/config/translate.js';
import { asError, ExplainedError } from '../../../store/errors.js';
import type { Session } from '../../../store/session/session.js';
import type { Renderer } from '../../render/renderer.js';
import type { RollABallTypes } from './model.js';

interface SceneModule<T extends RollABallTypes> {
  createScene(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    session: Session<T>,
  ): Renderer<T['state']>;
}

interface SceneSource<T extends RollABallTypes> {
  fetch(): Promise<SceneModule<T>>;
  /** Kept, so that a game that comes back on screen is drawn at once. */
  loaded?: SceneModule<T>;
}

/** Makes a mode's `createRenderer`, which loads three.js and its scene on demand. */
export function lazyRenderer<T extends RollABallTypes>(
  fetch: SceneSource<T>['fetch'],
): (canvas: HTMLCanvasElement, session: Session<T>) => Renderer<T['state']> {
  const source = { fetch };
  return (canvas, session) => createRenderer(source, canvas, session);
}

/** Also handles the loss of the WebGL context. */
function createRenderer<T extends RollABallTypes>(
  source: SceneSource<T>,
  canvas: HTMLCanvasElement,
  session: Session<T>,
): Renderer<T['state']> {
  const { store, setPage } = session;
  const say = (name: string, cause = ''): string =>
    createTranslator(store.getState().config.messages)(`roll-a-ball.${name}`, { cause });

  // Asked for first, so that a browser without it downloads nothing.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  if (!context) throw new Error(say('noWebgl'));

  let scene: Renderer<T['state']> | undefined;
  let latest: Parameters<Renderer<T['state']>['draw']> | undefined;
  let loss: Error | undefined;
  let isDisposed = false;

  function paint(): void {
    // three.js cannot start on a lost context.
    if (isDisposed || loss || !context || context.isContextLost()) return;
    scene ??= source.loaded?.createScene(canvas, context, session);
    if (latest) scene?.draw(...latest);
  }

  /** A retry draws on a new canvas. */
  function recoverFromLoss(): void {
    if (loss && store.getState().error === loss) session.retry();
  }

  const stopListening = listen(canvas, {
    webglcontextlost(event) {
      // Without this the browser never gives the context back.
      event.preventDefault();
      // Now, since a restored context would complain of objects that are not its own.
      scene?.dispose?.();
      scene = undefined;
      loss = new ExplainedError(
        say('contextLost'),
        'roll-a-ball.graphicsPaused',
        'roll-a-ball.contextLost',
      );
      session.fail(loss);
    },
    webglcontextrestored: recoverFromLoss,
  });

  async function load(): Promise<void> {
    setPage({ isLoading: true });
    source.loaded = await source.fetch().catch((cause) => {
      throw new ExplainedError(
        say('loadFailed', asError(cause).message),
        'loadFailed',
        'loadAdvice',
      );
    });
    paint();
  }

  if (!source.loaded) {
    load()
      .catch((cause) => isDisposed || session.fail(cause))
      .finally(() => isDisposed || setPage({ isLoading: false }));
  }

  return {
    draw(frame, options) {
      latest = [frame, options];
      paint();
    },
    dispose() {
      isDisposed = true;
      setPage({ isLoading: false });
      stopListening();
      scene?.dispose?.();
      // A page may hold only a few contexts, and the collector is in no hurry to free them.
      if (!context.isContextLost()) context.getExtension('WEBGL_lose_context')?.loseContext();
      recoverFromLoss();
    },
  };
}
