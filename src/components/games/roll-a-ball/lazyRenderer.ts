import { listen } from '../../../devices/listen.js';
import type { World } from '../../../game/roll-a-ball/world.js';
import { createTranslator } from '../../../store/config/messages.js';
import { asError, ExplainedError } from '../../../store/errors.js';
import type { Embed } from '../../../store/session/embed.js';
import type { Renderer } from '../../render/renderer.js';
import type * as SceneModule from './scene/scene.js';

/** Kept, so that a game that comes back on screen is drawn at once. */
let sceneModule: typeof SceneModule | undefined;

/** Loads three.js and the scene on demand, and handles the loss of the WebGL context. */
export function createLazyRenderer(canvas: HTMLCanvasElement, embed: Embed): Renderer<World> {
  const { store, setPage } = embed;
  const say = (name: string, cause = ''): string =>
    createTranslator(store.getState().config.messages)(`roll-a-ball.${name}`, { cause });

  // Asked for first, so that a browser without it downloads nothing.
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  if (!context) throw new Error(say('noWebgl'));

  let scene: Renderer<World> | undefined;
  let latest: Parameters<Renderer<World>['draw']> | undefined;
  let loss: Error | undefined;
  let isDisposed = false;

  function paint(): void {
    // three.js cannot start on a lost context.
    if (isDisposed || loss || !context || context.isContextLost()) return;
    scene ??= sceneModule?.createScene(canvas, context);
    if (latest) scene?.draw(...latest);
  }

  /** A retry draws on a new canvas. */
  function recoverFromLoss(): void {
    if (loss && store.getState().error === loss) embed.retry();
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
      embed.fail(loss);
    },
    webglcontextrestored: recoverFromLoss,
  });

  async function load(): Promise<void> {
    setPage({ isLoading: true });
    sceneModule = await import('./scene/scene.js').catch((cause) => {
      throw new ExplainedError(
        say('loadFailed', asError(cause).message),
        'loadFailed',
        'loadAdvice',
      );
    });
    paint();
  }

  if (!sceneModule) {
    load()
      .catch((cause) => isDisposed || embed.fail(cause))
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
