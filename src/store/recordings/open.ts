/** Opens a replay's text: finds its mode, and plays it through without holding up the page. */
import type { GameState } from '../../game/core/rules.js';
import { bindReplay, decodeReplay } from '../../game/replay/decode.js';
import { statesOf } from '../../game/replay/play.js';
import { newer, ReplayError, type Replay } from '../../game/replay/replay.js';
import type { GameShell } from '../session/gameShell.js';
import type { Job } from '../session/loader.js';
import type { GameModel, GameTypes } from '../session/model.js';

/** Half a frame at a time. */
const SLICE_MS = 8;

export interface OpenedReplay {
  readonly game: GameModel;
  readonly mode: string;
  readonly replay: Replay<GameTypes>;
  readonly engine: GameModel['rules'];
  readonly first: GameState;
}

export async function openReplay(shell: GameShell, text: string): Promise<OpenedReplay> {
  const decoded = decodeReplay(text);
  if (decoded.game !== shell.id) {
    throw new ReplayError('mismatch', `The replay is of ${decoded.game}, not of ${shell.id}.`);
  }
  const game = await shell.fetchMode(decoded.mode);
  if (!game) throw newer();
  return { game, mode: decoded.mode, ...bindReplay<GameTypes>(decoded, game.rules) };
}

/** A message, since a timer waits 4 ms at least, and a second in a hidden tab. */
const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Tells `visit` of each tick and each command, and returns the last state. */
export async function playThrough(
  open: OpenedReplay,
  { signal, report }: Job,
  visit: (state: GameState, before: GameState) => void,
): Promise<GameState> {
  let before = open.first;
  let deadline = performance.now() + SLICE_MS;
  for (const state of statesOf(open, before)) {
    visit(state, before);
    before = state;
    if (performance.now() < deadline) continue;
    report(state.tick / open.replay.ticks || 0);
    await nextTask();
    signal.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
  return before;
}
