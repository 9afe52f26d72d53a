import { useEffect } from 'react';
import type { GameSession } from '../src/components/games/definition.js';
import { useSession } from '../src/components/root/useSession.js';
import { combineCleanups, listen } from '../src/devices/listen.js';
import type { GameState } from '../src/game/core/rules.js';
import { createLocalDriver } from '../src/store/session/drivers/local.js';
import type { SeatControl } from '../src/store/session/model.js';
import type { Session } from '../src/store/session/session.js';
import type { SheetName } from '../src/store/session/state.js';
import type { Status } from '../src/store/types.js';

export interface Scene {
  /** `playing` if left out. */
  status?: Status;
  /** How long the autopilot plays first. */
  ticks?: number;
  /** Fields to write over the engine's state. */
  state?: object;
  /** Help, Settings or the like, opened over the game. */
  sheet?: SheetName;
  /** Who steers each seat. */
  seats?: SeatControl[];
  /** Just resumed, and counting before play goes on. */
  isCounting?: boolean;
}

/** Swaps in a driver that goes on from a made-up state, which no input or command could reach. */
export function replaceState(session: Session, state: GameState): void {
  const { game, inputs, store } = session;
  const controls = game.input.createControls(store.getState().run.seats);
  const driver = createLocalDriver(game.rules, state, (now) => {
    const input = controls.read(inputs, now);
    inputs.tapped = [];
    return input;
  });
  session.load({ ...driver, countsForScore: true }, store.getState().phase);
}

/** Puts any mounted game in a scene, at once. */
export function stage(session: Session, scene: Scene): void {
  const { status = 'playing', ticks = 0, state, seats, sheet, isCounting } = scene;
  const { rules } = session.game;
  session.store.setState({ onScreen: true });
  session.prepare({ seats });
  if (status === 'ready') session.quit();
  else session.restart();
  let game = session.frames.getState().state;
  for (let tick = 0; tick < ticks; tick++) game = rules.step(game, rules.autopilot(game));
  replaceState(session, { ...game, ...state, over: status === 'over' });
  // Runs no tick, but notices an ending.
  session.advance(0, 1);
  // Nobody was playing, so the result may take input at once.
  session.root.current?.removeAttribute('data-akp-guarded');
  if (status === 'paused' || isCounting) session.pause();
  if (isCounting) session.resume();
  if (sheet) session.openSheet(sheet);
}

/** Keeps a game from moving until a person's click or key sets it going. */
function holdStill(session: GameSession): () => void {
  const { store, root, game, advance } = session;
  // A game that seems off screen asks for no frames. One in WebGL would have no picture either.
  const hold = () =>
    !game.view.usesWebgl && store.getState().onScreen && store.setState({ onScreen: false });
  session.advance = () => {};
  const stop = combineCleanups(
    store.subscribe(hold),
    () => (session.advance = advance),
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
