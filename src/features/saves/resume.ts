/** Opens a saved game: to go on with it, or to end it. */
import { eventsOf } from '../../game/core/rules.js';
import { Recording } from '../../game/replay/recording.js';
import { damaged } from '../../game/replay/replay.js';
import { openReplay, playThrough } from '../../store/recordings/open.js';
import { fetchPacker, rememberText } from '../../store/recordings/text.js';
import { describeEnd } from '../../store/session/events.js';
import type { GameShell } from '../../store/session/gameShell.js';
import type { Job } from '../../store/session/loader.js';
import type { GameTypes, Run } from '../../store/session/model.js';
import type { NewRun } from '../../store/session/runConfig.js';
import { RunLog } from '../../store/session/runLog.js';
import { isUnplayable } from './saveList.js';
import { saverOf } from './saver.js';
import type { ListedSave } from './saveSlots.js';

/** Plays a saved game up to where it was left. */
async function playSave(
  shell: GameShell,
  job: Job,
  save: ListedSave,
): Promise<NewRun<GameTypes> & { log: RunLog }> {
  const { id, seats, variant, ticket, isPinned } = save;
  // Not the replay's own definition: several modes may play by the same rules.
  const { game, run: shown } = shell.local.state;
  const kind = { mode: shown.mode, variant, ...(isPinned && { isPinned }) };
  try {
    const open = await openReplay(shell, save.replay);
    const { replay } = open;
    const run = { ...kind, id, seats, ticket, setup: replay.setup } as Run;
    const log = new RunLog();
    const state = await playThrough(open, job, (now, before) => {
      if (now.tick > before.tick) log.count(eventsOf(now));
      else log.note(before.tick, game.scoring.entry(before, run)?.notes);
    });
    if (state.over) throw damaged('its game is over.');
    return { game, run, log, recording: Recording.after<GameTypes>(replay, open.engine, state) };
  } catch (error) {
    if (isUnplayable(error)) saverOf(shell).condemn(save);
    throw error;
  }
}

/** Gives what goes on with a saved game. */
export async function continueSave(
  shell: GameShell,
  job: Job,
  save: ListedSave,
): Promise<() => void> {
  const saver = saverOf(shell);
  fetchPacker();
  const { log, ...planned } = await playSave(shell, job, save);
  return () => {
    shell.leave();
    log.isKept = true;
    saver.adopt(save, planned.recording.state);
    shell.runs.begin(planned, { log, hasInput: save.hasInput });
    // Another tab may have ended it meanwhile.
    saver.reconcile();
  };
}

/** Gives what enters a saved game's score and removes it, and then calls `next`. */
export async function endSave(
  shell: GameShell,
  job: Job,
  save: ListedSave,
  next: () => void,
): Promise<() => void> {
  const saver = saverOf(shell);
  const { game, run, recording, log } = await playSave(shell, job, save);
  return () => {
    const slots = saver.slots();
    const found = slots?.read(save.key);
    // Another tab has played on since the player was asked, and they did not agree to lose that.
    if (typeof found !== 'object' || found.replay !== save.replay) return next();
    rememberText(recording, save.replay);
    const driver = {
      seat: 0,
      countsForScore: save.hasInput,
      recording,
      getState: () => recording.state,
    };
    const end = describeEnd({ game, run, driver, log }, 'quit');
    shell.local.events.emit('runEnd', end);
    const [text] = end.notices;
    slots?.finish(save.key, save.id);
    next();
    if (text) shell.notify({ text, color: 'accent', isUrgent: true });
  };
}
