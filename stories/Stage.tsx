import { useEffect, useState } from 'react';
import type { GameContext } from '../src/components/definition.js';
import { useGameShell } from '../src/components/ui/useGameShell.js';
import { combineCleanups, listen } from '../src/devices/listen.js';
import type { GameState } from '../src/game/core/rules.js';
import { createLocalDriver } from '../src/store/session/drivers/local.js';
import type { SeatControl } from '../src/store/session/model.js';
import type { GameShell } from '../src/store/session/gameShell.js';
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
  sheet?: string;
  /** Who steers each seat. */
  seats?: SeatControl[];
  /** Just resumed, and counting before play goes on. */
  isCounting?: boolean;
  /** Text that must be on show before the scene is staged. */
  waitsFor?: string;
  /** Does what no other field can, last of all. */
  finish?(shell: GameShell): void;
}

/** Swaps in a driver that goes on from a made-up state, which no input or command could reach. */
export function replaceState(shell: GameShell, state: GameState): void {
  const { game, inputs, store } = shell;
  const controls = game.input.createControls(store.getState().run.seats);
  const driver = createLocalDriver(game.rules, state, (now) => {
    const input = controls.read(inputs, now);
    inputs.tapped = [];
    return input;
  });
  const { run, phase } = store.getState();
  shell.local.load({ game, run, phase, driver: { ...driver, countsForScore: true } });
}

function playByAutopilot(shell: GameShell, { status, ticks = 0, until, state }: Scene): void {
  const { rules } = shell.game;
  let game = shell.frames.getState().state;
  for (let tick = 0; tick < ticks && !game.over && !until?.(game); tick++)
    game = rules.step(game, rules.autopilot(game));
  replaceState(shell, { ...game, ...state, over: status === 'over' });
}

function playUnsteered(shell: GameShell, { ticks = 0, tap }: Scene): void {
  // A count before play takes a whole call, however many ticks that has.
  if (shell.store.getState().countdown > 0) shell.advance(ticks, 1);
  if (tap) shell.inputs.tapped.push(tap);
  Object.assign(shell.store.getState().driver, { countsForScore: true });
  shell.advance(ticks, 1);
}

/** Puts any mounted game in a scene, at once. */
export function stage(shell: GameShell, scene: Scene): void {
  const { status = 'playing', seats, sheet, isCounting } = scene;
  shell.store.setState({ onScreen: true });
  shell.prepare({ seats });
  if (status === 'ready') shell.quit();
  else shell.restart();
  if (scene.isRecorded) playUnsteered(shell, scene);
  else playByAutopilot(shell, scene);
  // Runs no tick, but notices an ending.
  shell.advance(0, 1);
  // Nobody was playing, so the result may take input at once.
  shell.root.current?.removeAttribute('data-akp-guarded');
  if (status === 'paused' || isCounting) shell.pause();
  if (isCounting) shell.resume();
  if (sheet) shell.openSheet(sheet);
  scene.finish?.(shell);
}

/** Keeps a game from moving until a person's click or key sets it going. */
function holdStill(shell: GameContext): () => void {
  const { store, root, game, advance } = shell;
  // A game that seems off screen asks for no frames. One in WebGL would have no picture either.
  const hold = () =>
    !game.view.usesWebgl && store.getState().onScreen && store.setState({ onScreen: false });
  shell.advance = () => {};
  const stop = combineCleanups(
    store.subscribe(hold),
    () => (shell.advance = advance),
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

function canStage({ store, root }: GameContext, { waitsFor = '' }: Scene): boolean {
  const { loading, isRendererLoading } = store.getState();
  return !loading && !isRendererLoading && !!root.current?.textContent.includes(waitsFor);
}

/**
 * Stages the game around it and holds it still, so that a story looks the same on any machine.
 * The scene is read once.
 */
export function Stage(props: Scene): null {
  const shell = useGameShell();
  const [scene] = useState(props);
  useEffect(() => {
    let release = (): void => {};
    const stopWaiting = poll(() => {
      if (!canStage(shell, scene)) return false;
      stage(shell, scene);
      release = holdStill(shell);
      return true;
    });
    return combineCleanups(stopWaiting, () => release());
  }, [shell, scene]);
  return null;
}
