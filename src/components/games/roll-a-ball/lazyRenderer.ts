import { listen } from '../../../devices/listen.js';
import { createTranslator } from '../../../store/config/translate.js';
import { asError, ExplainedError } from '../../../store/errors.js';
import type { GameShell } from '../../../store/session/gameShell.js';
import type { Renderer } from '../../render/renderer.js';
import type { RollABallTypes } from './model.js';

interface SceneModule<T extends RollABallTypes> {
  createScene(
    canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
    shell: GameShell<T>,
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
): (canvas: HTMLCanvasElement, shell: GameShell<T>) => Renderer<T['state']> {
  const source = { fetch };
  return (canvas, shell) => createRenderer(source, canvas, shell);
}

/** Also handles the loss of the WebGL context. */
function createRenderer<T extends RollABallTypes>(
  source: SceneSource<T>,
  canvas: HTMLCanvasElement,
  shell: GameShell<T>,
): Renderer<T['state']> {
  const { store, setPage } = shell;
  const say = (name: string, cause = ''): string =>
    createTranslator(store.getState().config.messages)(`roll-a-ball.${name}`, { cause });

  // Get the context first, so that a browser without WebGL 2 does not download three.js.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  if (!context) throw new Error(say('noWebgl'));

  let scene: Renderer<T['state']> | undefined;
  let latest: Parameters<Renderer<T['state']>['draw']> | undefined;
  let loss: Error | undefined;
  let isDisposed = false;

  function paint(): void {
    // three.js cannot start on a lost context.
    if (isDisposed || loss || !context || context.isContextLost()) return;
    scene ??= source.loaded?.createScene(canvas, context, shell);
    if (latest) scene?.draw(...latest);
  }

  /** A retry draws on a new canvas. */
  function recoverFromLoss(): void {
    if (loss && store.getState().error === loss) shell.retry();
  }

  const stopListening = listen(canvas, {
    webglcontextlost(event) {
      // Without this the browser never gives the context back.
      event.preventDefault();
      // Dispose now: a restored context would warn about objects from the lost one.
      scene?.dispose?.();
      scene = undefined;
      loss = new ExplainedError(
        say('contextLost'),
        'roll-a-ball.graphicsPaused',
        'roll-a-ball.contextLost',
      );
      shell.fail(loss);
    },
    webglcontextrestored: recoverFromLoss,
  });

  async function load(): Promise<void> {
    setPage({ isRendererLoading: true });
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
      .catch((cause) => isDisposed || shell.fail(cause))
      .finally(() => isDisposed || setPage({ isRendererLoading: false }));
  }

  return {
    draw(frame, options) {
      latest = [frame, options];
      paint();
    },
    dispose() {
      isDisposed = true;
      setPage({ isRendererLoading: false });
      stopListening();
      scene?.dispose?.();
      // A page may hold only a few contexts, and garbage collection frees them late.
      if (!context.isContextLost()) context.getExtension('WEBGL_lose_context')?.loseContext();
      recoverFromLoss();
    },
  };
}
