/** Opens a saved game: to go on with it, or to end it. */
import { Recording } from '../../game/replay/recording.js';
import { damaged, ReplayError } from '../../game/replay/replay.js';
import type { ListedSave } from '../profile/saveSlots.js';
import type { GameTypes, Run } from '../session/model.js';
import type { Job } from '../session/opener.js';
import type { SessionParts } from '../session/parts.js';
import { slotOf, type PlannedRun } from '../session/planner.js';
import { fetchPacker } from '../session/replayText.js';
import { RunLog } from '../session/runLog.js';
import type { RunControls } from '../session/runs.js';
import { enterRun, entryNotice } from '../session/scores.js';
import { ownState } from '../session/state.js';
import { openReplay, playThrough } from './open.js';

/** Plays a saved game up to where it was left. */
async function playSave(
  parts: SessionParts,
  job: Job,
  save: ListedSave,
): Promise<PlannedRun<GameTypes> & { log: RunLog }> {
  const { id, seats, variant, ticket, isPinned } = save;
  // Not the replay's own definition: several modes may play by the same rules.
  const { game, config, run: shown } = ownState(parts.get());
  const kind = { mode: shown.mode, variant, ...(isPinned && { isPinned }) };
  try {
    const open = await openReplay(parts, save.replay);
    const { replay } = open;
    const slot = slotOf(game, config, kind);
    const run = { ...kind, id, slot, seats, ticket, setup: replay.setup } as Run;
    const log = new RunLog();
    const state = await playThrough(open, job, (now, before) => {
      if (now.tick > before.tick) log.count(now.events);
      else log.note(before.tick, game.scoring.entry(before, run)?.notes);
    });
    if (state.over) throw damaged('its game is over.');
    return { game, run, log, recording: Recording.after<GameTypes>(replay, game.rules, state) };
  } catch (error) {
    if (error instanceof ReplayError) parts.saver.condemn(save);
    throw error;
  }
}

/** Gives what goes on with a saved game. */
export async function continueSave(
  parts: SessionParts,
  runs: RunControls,
  job: Job,
  save: ListedSave,
): Promise<() => void> {
  const { saver } = parts;
  fetchPacker();
  const { log, ...planned } = await playSave(parts, job, save);
  return () => {
    runs.leave();
    saver.adopt(save, planned.recording.state);
    runs.begin(planned, { log, hasInput: save.hasInput });
    // Another tab may have ended it meanwhile.
    saver.reconcile();
  };
}

/** Gives what enters a saved game's score and removes it, and then calls `next`. */
export async function endSave(
  parts: SessionParts,
  job: Job,
  save: ListedSave,
  next: () => void,
): Promise<() => void> {
  const { get, embed, saver } = parts;
  const { run, recording, log } = await playSave(parts, job, save);
  return () => {
    const slots = saver.slots();
    const found = slots?.read(save.key);
    // Another tab has played on since the player was asked, and they did not agree to lose that.
    if (typeof found !== 'object' || found.replay !== save.replay) return next();
    const own = ownState(get());
    const driver = { ...own.driver, seat: 0, countsForScore: save.hasInput };
    enterRun({ ...own, run, driver }, recording.state, log, save.replay);
    const text = entryNotice({ ...ownState(get()), run }, save.score);
    slots?.finish(save.key, save.id);
    next();
    if (text) embed.notify({ text, color: 'accent', isUrgent: true });
  };
}
