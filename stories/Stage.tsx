import { useEffect } from 'react';
import { listen, stopAll } from '../src/devices/listen.js';
import { useSession } from '../src/store/context.js';
import type { SheetName } from '../src/store/play.js';
import type { Session } from '../src/store/session.js';
import type { Status } from '../src/store/terms.js';

export interface Scene {
  /** `playing` if left out. */
  status?: Status;
  /** How long the autopilot plays first. */
  ticks?: number;
  /** Fields to write over the engine's state. */
  state?: object;
  /** Help, Settings or the like, opened over the game. */
  sheet?: SheetName;
  /** Just resumed, and counting before play goes on. */
  isCounting?: boolean;
}

/** Puts any mounted game in a scene, at once. */
export function stage(session: Session, scene: Scene): void {
  const { status = 'playing', ticks = 0, state, sheet, isCounting } = scene;
  const { rules } = session.game;
  session.store.setState({ onScreen: true });
  if (status === 'ready') session.quit();
  else session.restart();
  session.edit((game) => {
    for (let tick = 0; tick < ticks; tick++) game = rules.step(game, rules.autopilot(game));
    return { ...game, ...state, over: status === 'over' };
  });
  // Runs no tick, but shows the edited state and notices an ending.
  session.advance(0, 1);
  if (status === 'paused' || isCounting) session.pause();
  if (isCounting) session.resume();
  if (sheet) session.open(sheet);
}

/** A game that seems off screen asks for no frames. A person's click or key sets it going. */
function holdStill({ store, root }: Session): () => void {
  const hold = () => store.getState().onScreen && store.setState({ onScreen: false });
  const stop = stopAll(
    store.subscribe(hold),
    listen(root.current as HTMLElement, { pointerdown: release, keyup: release }),
  );
  function release({ isTrusted }: Event) {
    if (!isTrusted) return;
    stop();
    store.setState({ onScreen: true });
  }
  hold();
  return stop;
}

/**
 * Stages the game around it and holds it still, so that a story looks the same on any machine.
 *
 * @example
 * <Arkapong><ArenaGrid /><Stage status="paused" ticks={90} state={{ lives: 1 }} /></Arkapong>
 */
export function Stage(scene: Scene) {
  const session = useSession();
  const json = JSON.stringify(scene);
  useEffect(() => {
    let isMounted = true;
    let stop = () => {};
    // After the effects of the game itself, which run later than its children's.
    queueMicrotask(() => {
      if (!isMounted) return;
      stage(session, JSON.parse(json));
      stop = holdStill(session);
    });
    return () => {
      isMounted = false;
      stop();
    };
  }, [session, json]);
  return null;
}
