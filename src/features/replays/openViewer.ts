import { createStore } from 'zustand/vanilla';
import { clamp } from '../../game/core/geometry.js';
import { checkSetup, CLASSIC, eventsOf, type GameState } from '../../game/core/rules.js';
import type { Config } from '../../store/config/config.js';
import { openReplay, playThrough, type OpenedReplay } from '../../store/recordings/open.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { Job } from '../../store/session/loader.js';
import type { Run } from '../../store/session/model.js';
import { newRunId } from '../../store/session/runConfig.js';
import type { Phase, Takeover } from '../../store/session/state.js';
import { isReducedMotion } from '../../store/shell/state.js';
import { createReplayDriver, KEYFRAME_TICKS } from './driver.js';
import { viewerStoreOf, type Mark } from './viewer.js';

/** By the type of the event. */
const MARKS: Partial<Record<string, Mark['kind']>> = { lifeLost: 'life', levelClear: 'level' };

/** The run that a replay shows. One that is the very game of a fixed mode counts as that mode's. */
function runOf({ game, mode, replay, first }: OpenedReplay, { modes }: Config): Run {
  const { seed, difficulty } = checkSetup(
    { seed: replay.setup.seed, difficulty: replay.setup.difficulty },
    [],
  );
  const run = { id: newRunId(), mode, setup: { ...replay.setup, seed, difficulty }, seats: [] };
  for (const [name, fixedRun] of Object.entries(game.modes?.fixed ?? {})) {
    const { setup, variant } = fixedRun();
    const hasItsRules = modes.includes(name) && (setup.mode ?? CLASSIC) === mode;
    if (hasItsRules && JSON.stringify(game.rules.create(setup)) === JSON.stringify(first))
      return { ...run, mode: name, variant };
  }
  return { ...run, variant: game.scoring.variant?.(first) ?? '' };
}

/** Plays a replay through once, so that it can be seeked in. */
async function survey(
  open: OpenedReplay,
  job: Job,
): Promise<{ keyframes: GameState[]; marks: Mark[]; score: number }> {
  const keyframes = [open.first];
  const marks: Mark[] = [];
  const last = await playThrough(open, job, (state, before) => {
    const [{ tick }, events] = [state, eventsOf(state)];
    if (tick === before.tick) return;
    if (tick % KEYFRAME_TICKS === 0) keyframes.push(state);
    for (const kind of events.map(({ type }) => MARKS[type])) if (kind) marks.push({ tick, kind });
  });
  return { keyframes, marks, score: open.engine.outcome(last, 0).score };
}

/** Tells the site of the replay on show, and later that it has closed, unless another takes its place. */
function reportReplay(shell: GameShell, replay: string, { mode, setup }: Run): void {
  const stop = viewerStoreOf(shell).subscribe(({ viewer }) => {
    stop();
    const closed = { replay: null, mode: null, setup: null };
    // Deferred, so that a listener sees the game that Try this seed begins.
    if (!viewer) queueMicrotask(() => shell.host.emit(['onReplayChange', closed]));
  });
  shell.host.emit(['onReplayChange', { replay, mode, setup: structuredClone(setup) }]);
}

interface ViewerOptions {
  /** The site put it on show, and not the player. */
  readonly isUnasked: boolean;
  onClose(): void;
}

/** Gives what shows a replay, in a session of its own. */
export async function openViewer(
  shell: GameShell,
  job: Job,
  text: string,
  { isUnasked, onClose }: ViewerOptions,
): Promise<() => void> {
  const open = await openReplay(shell, text);
  const { keyframes, marks, score } = await survey(open, job);
  const { ticks } = open.replay;
  const store = createStore(() => ({ speed: 1 }));
  const driver = createReplayDriver(open, keyframes, () => store.getState().speed);
  const content = { game: open.game, run: runOf(open, shell.store.getState().config), driver };
  const session = shell.createSession({ ...content, phase: 'paused' });

  function show(tick: number, phase: Phase): void {
    driver.seek(clamp(Math.round(tick), 0, ticks));
    session.load({ ...content, phase: driver.getState().tick === ticks ? 'paused' : phase });
  }

  function toggle(): void {
    if (session.state.phase === 'running') session.pause();
    else if (driver.getState().tick === ticks) show(0, 'running');
    else shell.resume();
  }

  function close(): void {
    // Not back to attract mode, where the focus would start a game at once.
    if (shell.local.state.status === 'ready') shell.runs.showTitle();
    else shell.takeOver(null);
    onClose();
  }

  const seek = (tick: number): void =>
    show(tick, session.state.phase === 'running' ? 'running' : 'paused');
  const handlers = { pause: toggle, restart: () => seek(0), quit: close };
  const takeover: Takeover = {
    kind: 'watch',
    close,
    handlerOf: (action) => handlers[action],
  };

  return () => {
    // What a site puts on show does not move by itself for someone who prefers reduced motion.
    show(0, isUnasked && isReducedMotion(shell.store.getState()) ? 'paused' : 'running');
    shell.takeOver(takeover, session);
    const setSpeed = (speed: number): void => store.setState({ speed });
    viewerStoreOf(shell).setState({
      viewer: { text, score, ticks, marks, store, setSpeed, seek, toggle },
    });
    reportReplay(shell, text, content.run);
  };
}

// Fetched with the viewer, so that a replay never plays without its controls.
export { ViewerBar } from './ViewerBar.js';
