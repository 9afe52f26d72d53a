import { useEffect, useState } from 'react';
import type { GameSession } from '../src/components/games/definition.js';
import { useSession } from '../src/components/root/useSession.js';
import { combineCleanups, listen } from '../src/devices/listen.js';
import type { GameState } from '../src/game/core/rules.js';
import { createLocalDriver } from '../src/store/session/drivers/local.js';
import type { SeatControl } from '../src/store/session/model.js';
import type { Session } from '../src/store/session/session.js';
import type { SheetName } from '../src/store/session/state.js';
import type { Status } from '../src/store/types.js';
import { poll } from './support/poll.js';

export interface Scene {
  /** `playing` if left out. */
  status?: Status;
  /** How long the autopilot plays first. */
  ticks?: number;
  /** Stops the autopilot sooner. */
  until?(state: GameState): boolean;
  /** Nobody steers in place of the autopilot, so the game is a real one that can be saved or sent. */
  isRecorded?: boolean;
  /** The one action that is pressed in such a game, at its start. */
  tap?: string;
  /** Fields to write over the engine's state. */
  state?: object;
  /** Help, Settings or the like, opened over the game. */
  sheet?: SheetName;
  /** Who steers each seat. */
  seats?: SeatControl[];
  /** Just resumed, and counting before play goes on. */
  isCounting?: boolean;
  /** Text that must be on show before the scene is staged. */
  waitsFor?: string;
  /** Does what no other field can, last of all. */
  finish?(session: Session): void;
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

function playByAutopilot(session: Session, { status, ticks = 0, until, state }: Scene): void {
  const { rules } = session.game;
  let game = session.frames.getState().state;
  for (let tick = 0; tick < ticks && !game.over && !until?.(game); tick++)
    game = rules.step(game, rules.autopilot(game));
  replaceState(session, { ...game, ...state, over: status === 'over' });
}

function playUnsteered(session: Session, { ticks = 0, tap }: Scene): void {
  // A count before play takes a whole call, however many ticks that has.
  if (session.store.getState().countdown > 0) session.advance(ticks, 1);
  if (tap) session.inputs.tapped.push(tap);
  Object.assign(session.ownDriver(), { countsForScore: true });
  session.advance(ticks, 1);
}

/** Puts any mounted game in a scene, at once. */
export function stage(session: Session, scene: Scene): void {
  const { status = 'playing', seats, sheet, isCounting } = scene;
  session.store.setState({ onScreen: true });
  session.prepare({ seats });
  if (status === 'ready') session.quit();
  else session.restart();
  if (scene.isRecorded) playUnsteered(session, scene);
  else playByAutopilot(session, scene);
  // Runs no tick, but notices an ending.
  session.advance(0, 1);
  // Nobody was playing, so the result may take input at once.
  session.root.current?.removeAttribute('data-akp-guarded');
  if (status === 'paused' || isCounting) session.pause();
  if (isCounting) session.resume();
  if (sheet) session.openSheet(sheet);
  scene.finish?.(session);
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

function canStage({ store, root }: GameSession, { waitsFor = '' }: Scene): boolean {
  const { opening, isLoading } = store.getState();
  return !opening && !isLoading && !!root.current?.textContent.includes(waitsFor);
}

/**
 * Stages the game around it and holds it still, so that a story looks the same on any machine.
 * The scene is read once.
 */
export function Stage(props: Scene): null {
  const session = useSession();
  const [scene] = useState(props);
  useEffect(() => {
    let release = (): void => {};
    const stopWaiting = poll(() => {
      if (!canStage(session, scene)) return false;
      stage(session, scene);
      release = holdStill(session);
      return true;
    });
    return combineCleanups(stopWaiting, () => release());
  }, [session, scene]);
  return null;
}
