import { createStore } from 'zustand/vanilla';
import { clamp } from '../../game/core/geometry.js';
import { checkSetup, CLASSIC, DAILY } from '../../game/core/rules.js';
import { dailySetup, dateOf, today } from '../session/daily.js';
import type { Job } from '../session/opener.js';
import type { SessionParts } from '../session/parts.js';
import { planRun } from '../session/planner.js';
import { isReducedMotion, type Phase } from '../session/state.js';
import type { Mark, Viewer } from '../session/viewer.js';
import { createReplayDriver, KEYFRAME_TICKS } from './driver.js';
import { openReplay, playThrough, type OpenReplay } from './open.js';

/** By the type of the event. */
const MARKS: Partial<Record<string, Mark['kind']>> = { lifeLost: 'life', levelClear: 'level' };

function isTodaysGame({ game, mode, first }: OpenReplay): boolean {
  const daily = dailySetup(game, today());
  const hasItsRules = !!game.modes?.daily && (daily.mode ?? CLASSIC) === mode;
  return hasItsRules && JSON.stringify(game.rules.create(daily)) === JSON.stringify(first);
}

/** Plays a replay through once, so that it can be seeked in. Gives what puts it on show. */
export async function openViewer(
  parts: SessionParts,
  job: Job,
  text: string,
  isUnasked: boolean,
): Promise<() => void> {
  const { get, playback } = parts;
  const open = await openReplay(parts, text);
  const { game, mode, replay } = open;
  const { ticks } = replay;
  const keyframes = [open.first];
  const marks: Mark[] = [];
  const last = await playThrough(open, job, (state, before) => {
    const { tick, events } = state;
    if (tick === before.tick) return;
    if (tick % KEYFRAME_TICKS === 0) keyframes.push(state);
    for (const kind of events.map(({ type }) => MARKS[type])) if (kind) marks.push({ tick, kind });
  });

  const { seed, difficulty } = checkSetup(
    { seed: replay.setup.seed, difficulty: replay.setup.difficulty },
    [],
  );
  const setup = { ...replay.setup, seed, difficulty };
  const isDaily = isTodaysGame(open) && get().config.modes.includes(DAILY);
  const kind = isDaily ? { mode: DAILY, variant: dateOf(today()) } : { mode };
  const { run } = planRun(game, get().config, { ...kind, setup, seats: [] });
  const store = createStore(() => ({ speed: 1 }));
  const driver = createReplayDriver(open, keyframes, () => store.getState().speed);

  function show(tick: number, phase: Phase): void {
    driver.seek(clamp(Math.round(tick), 0, ticks));
    const isAtEnd = driver.getState().tick === ticks;
    playback.interpose(driver, isAtEnd ? 'paused' : phase, { game, run, viewer });
  }

  const viewer: Viewer = {
    text,
    score: game.rules.outcome(last, 0).score,
    ticks,
    marks,
    store,
    setSpeed: (speed) => store.setState({ speed }),
    seek: (tick) => show(tick, get().phase === 'running' ? 'running' : 'paused'),
    toggle() {
      if (get().phase === 'running') playback.pause();
      else if (driver.getState().tick === ticks) show(0, 'running');
      else playback.resume();
    },
  };
  // What a site puts on show does not move by itself for someone who has asked for stillness.
  return () => show(0, isUnasked && isReducedMotion(get()) ? 'paused' : 'running');
}
